"""Simple linear regression from scratch, for people who learn or teach it.

    >>> from scratchreg import coefficients, load_dataset
    >>> b0, b1 = coefficients(load_dataset("insurance"))
    >>> print(f"payment = {b0:.3f} + {b1:.3f} * claims")
    payment = 19.994 + 3.414 * claims

Lesson code, to read and paste, in this order:

    regression  the list tutorial; it stands alone
    best_fit    the insurance tutorial
    validation  error on unseen data
    descent     gradient descent
    student_t   Student's t distribution
    inference   standard errors, intervals and influence
    lab         a line through the origin, and x read off from y

Tools, which call the lesson code:

    checks      checks the arguments of each lesson function imported from here
    rounding    decides what is only a rounding error
    reading/    a file to two columns
    showing/    numbers to text
    plotting/   numbers to pictures
    classroom/  snippets, worksheets, marks and practice data
    cli/        the command line

Imported from here, three functions also correct a figure that rounding has made
impossible. correlation stays between -1 and 1, and t_p_value at or below 1. summary
keeps r and r_squared in their ranges, and gives a perfect fit no scatter, t or p.
"""

import sys

if sys.version_info < (3, 15):
    _NEEDS = "scratchreg needs Python 3.15 or later, which is at python.org/downloads."
    if sys.argv[0] == "-m":  # it is being run as a command
        sys.exit(_NEEDS)
    raise ImportError(_NEEDS)

# A tool is loaded when it is first used. This list does what "lazy import" does, and
# lets an older Python read the file as far as the message above.
__lazy_modules__ = [
    "scratchreg.classroom",
    "scratchreg.plotting",
    "scratchreg.reading",
    "scratchreg.showing",
    "scratchreg.showing.tables",
]

from scratchreg import checks, rounding
from scratchreg.best_fit import (
    best_fit_slope,
    columns,
    correlation,
    deviations,
    r_squared,
    residuals,
    shifted,
    slope_through_origin,
    squared_Error,
    squared_error,
)
from scratchreg.classroom import exercise, practice_data, snippet
from scratchreg.descent import descent_steps, gradient_descent, walk_downhill
from scratchreg.inference import (
    confidence_interval,
    cooks_distance,
    prediction_interval,
    residual_se,
    standard_errors,
    summary,
)
from scratchreg.lab import origin_slope_se, read_off
from scratchreg.plotting import (
    plot_data,
    plot_fit,
    plot_loss,
    plot_residuals,
    plot_squares,
)
from scratchreg.reading import dataset_path, load_csv, load_dataset
from scratchreg.regression import (
    coefficients,
    covariance,
    evaluate_algorithm,
    mean,
    rmse_metric,
    simple_linear_regression,
    variance,
)
from scratchreg.showing import describe, worked_steps
from scratchreg.showing.tables import Summary
from scratchreg.student_t import t_area, t_critical, t_height, t_p_value
from scratchreg.validation import (
    cross_validate,
    holdout_rmse,
    random_order,
    train_test_split,
)

__version__ = "0.4.0"
__all__ = [
    "mean", "variance", "covariance", "coefficients", "simple_linear_regression",
    "rmse_metric", "evaluate_algorithm",
    "best_fit_slope", "shifted", "columns", "residuals", "squared_error",
    "squared_Error", "r_squared", "deviations", "correlation", "slope_through_origin",
    "random_order", "train_test_split", "holdout_rmse", "cross_validate",
    "walk_downhill", "descent_steps", "gradient_descent",
    "t_height", "t_area", "t_p_value", "t_critical",
    "residual_se", "standard_errors", "confidence_interval", "prediction_interval",
    "summary", "cooks_distance", "origin_slope_se", "read_off",
]  # fmt: skip

_CORRECTIONS = {
    "correlation": lambda r, given: rounding.within_one(r),
    "t_p_value": lambda p, given: rounding.within_one(p),
    "summary": lambda result, given: Summary(
        rounding.clean_summary(result, given["data"])
    ),
}

# Editors follow the imports above to the lesson code. A call is checked on its way.
for _name in __all__:
    globals()[_name] = checks.door(globals()[_name], _CORRECTIONS.get(_name))

# The tools check their own arguments.
__all__ += [
    "load_csv", "load_dataset", "dataset_path",
    "describe", "worked_steps",
    "plot_data", "plot_fit", "plot_squares", "plot_residuals", "plot_loss",
    "snippet", "exercise", "practice_data",
]  # fmt: skip

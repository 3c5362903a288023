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

Tools, which call the lesson code:

    checks      the door: it checks the arguments of each name imported from here
    reading/    a file to two columns
    showing/    numbers to text
    plotting/   numbers to pictures
    classroom/  snippets, worksheets, marks and practice data
    cli         the command line
"""

from scratchreg import checks
from scratchreg.best_fit import (
    best_fit_slope,
    columns,
    correlation,
    deviations,
    r_squared,
    residuals,
    slope_through_origin,
    squared_Error,
    squared_error,
)
from scratchreg.classroom import exercise, practice_data, snippet
from scratchreg.descent import descent_steps, gradient_descent
from scratchreg.inference import (
    confidence_interval,
    cooks_distance,
    prediction_interval,
    residual_se,
    standard_errors,
    summary,
)
from scratchreg.plotting import (
    plot_data,
    plot_fit,
    plot_loss,
    plot_residuals,
    plot_squares,
)
from scratchreg.reading import load_csv, load_dataset
from scratchreg.regression import (
    coefficients,
    covariance,
    evaluate_algorithm,
    mean,
    rmse_metric,
    simple_linear_regression,
    variance,
)
from scratchreg.showing import describe, reports, worked_steps
from scratchreg.student_t import t_area, t_critical, t_p_value
from scratchreg.validation import (
    cross_validate,
    holdout_rmse,
    random_order,
    train_test_split,
)

__version__ = "0.2.0"
__all__ = [
    "mean", "variance", "covariance", "coefficients", "simple_linear_regression",
    "rmse_metric", "evaluate_algorithm",
    "best_fit_slope", "columns", "residuals", "squared_error", "squared_Error",
    "r_squared", "deviations", "correlation", "slope_through_origin",
    "random_order", "train_test_split", "holdout_rmse", "cross_validate",
    "descent_steps", "gradient_descent",
    "t_area", "t_p_value", "t_critical",
    "residual_se", "standard_errors", "confidence_interval", "prediction_interval",
    "summary", "cooks_distance",
    "load_csv", "load_dataset",
    "describe", "worked_steps",
    "plot_data", "plot_fit", "plot_squares", "plot_residuals", "plot_loss",
    "snippet", "exercise", "practice_data",
]  # fmt: skip

# Editors follow the imports above to the lesson code. A call goes through the door.
for _name in checks.DOORS:
    _shown_as = reports.Summary if _name == "summary" else None
    globals()[_name] = checks.door(globals()[_name], _shown_as)

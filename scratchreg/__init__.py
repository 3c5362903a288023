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
    inference   standard errors and intervals

Classroom tools, which call the lesson code, and what each is built on:

    datasets    load and describe data   files, tables, layout, headers,
                                         choosing, cells, totals
    plots       pictures                 fitting, drawing, svg
    steps       the worked calculation   fitting, notation, formatting
    snippets    pastes and worksheets    marker
    cli         the command line         reports
"""

_PUBLIC = {
    "regression": "mean variance covariance coefficients simple_linear_regression "
    "rmse_metric evaluate_algorithm as_floats columns check_varies",
    "best_fit": "best_fit_slope squared_error squared_Error r_squared residuals "
    "correlation deviations",
    "validation": "train_test_split holdout_rmse cross_validate random_order",
    "descent": "descent_steps gradient_descent",
    "student_t": "t_area t_p_value t_critical",
    "inference": "residual_se standard_errors confidence_interval "
    "prediction_interval summary",
    "datasets": "load_csv load_dataset describe",
    "plots": "plot_data plot_fit plot_residuals plot_loss",
    "steps": "worked_steps",
    "snippets": "snippet exercise",
}
_HOME = {name: module for module, names in _PUBLIC.items() for name in names.split()}
__all__ = list(_HOME)


def __getattr__(name: str) -> object:
    """Import a module when one of its names is first used, to start quickly."""
    from importlib import import_module

    if name not in _HOME:
        raise AttributeError(f"module 'scratchreg' has no attribute {name!r}")
    globals()[name] = getattr(import_module(f"scratchreg.{_HOME[name]}"), name)
    return globals()[name]


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})

"""Run the command line as `python -m scratchreg`."""

from scratchreg.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

"""Run the command line as `python -m scratchreg`."""

from scratchreg.cli import program

if __name__ == "__main__":
    program()

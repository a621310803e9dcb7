"""`wherein doctor`."""

import typer


def command() -> None:
    """Say what is wrong with the Word set-up. Exits 1 if anything is."""
    from wherein.install.doctor import diagnose
    from wherein.install.systems import this_system
    from wherein.settings import load_settings

    diagnoses = list(diagnose(load_settings(), this_system()))
    for diagnosis in diagnoses:
        if diagnosis.fault:
            typer.echo(f"FAULT  {diagnosis.subject}: {diagnosis.fault}")
        else:
            typer.echo(f"ok     {diagnosis.subject}")
    if any(diagnosis.fault for diagnosis in diagnoses):
        raise typer.Exit(1)

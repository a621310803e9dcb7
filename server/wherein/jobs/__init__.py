"""Long work. Each kind is written once, and runs in the server or on Celery."""

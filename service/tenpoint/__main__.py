from tenpoint.cli import app

app(prog_name="tenpoint")

@echo off
rem Sets up .venv on first use, then runs the tests. Arguments go to pytest.
setlocal
cd /d "%~dp0"
call tools\set_up_venv.cmd test
if errorlevel 1 exit /b 1
.venv\Scripts\python.exe -m pytest -n auto --maxprocesses 4 %*
exit /b %errorlevel%

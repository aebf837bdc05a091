@echo off
rem Usage: set_up_venv [EXTRAS]. Finds a Python that is new enough to run set_up_venv.py.
setlocal
set "check=import sys; sys.exit(sys.version_info < (3, 11))"
set "python=py -3"
%python% -c "%check%" >nul 2>nul
if "%errorlevel%"=="0" goto found
set "python=python"
%python% -c "%check%" >nul 2>nul
if "%errorlevel%"=="0" goto found
echo Hues and Cues needs Python 3.11 or later. 1>&2
exit /b 1

:found
%python% "%~dp0set_up_venv.py" %1
exit /b %errorlevel%

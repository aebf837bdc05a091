@echo off
rem Sets up .venv on first use, then opens the game. Arguments go to `hues`.
call "%~dp0tools\set_up_venv.cmd"
if errorlevel 1 goto failed
"%~dp0.venv\Scripts\python.exe" -P -m game %*
exit /b %errorlevel%

:failed
rem After a double-click the window would close before the reason could be read.
if "%~1"=="" pause
exit /b 1

@echo off
rem Builds the Windows download in dist.
setlocal
cd /d "%~dp0.."
call tools\set_up_venv.cmd package
if errorlevel 1 exit /b 1
.venv\Scripts\python.exe -m tools.download %*
exit /b %errorlevel%

@echo off
rem Starts the command that it is named after, on Windows. It has no start-up cache and does not call the server.
setlocal DisableDelayedExpansion

rem A bare java.exe would be looked for in the current directory first.
for %%j in (java.exe) do set "greph_java=%%~$PATH:j"
if defined JAVA_HOME set "greph_java=%JAVA_HOME%\bin\java.exe"
if defined GREPH_JAVA_HOME set "greph_java=%GREPH_JAVA_HOME%\bin\java.exe"
if exist "%greph_java%" goto run
echo %~n0: no Java was found; install Java 17 or newer, or set GREPH_JAVA_HOME 1>&2
exit /b 2

:run
set /p greph_digest=<"%~dp0..\lib\digest"
rem Every JDK gets the same flags, so one that it does not know must be no error.
"%greph_java%" -XX:+IgnoreUnrecognizedVMOptions -XX:+UseSerialGC -XX:-UsePerfData -Xms32m -Xmn16m -Xss4m ^
  --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow %GREPH_JAVA_OPTIONS% ^
  "-Dgreph.libraries=%LOCALAPPDATA%\greph\%greph_digest%" -cp "%~dp0..\lib\*" dev.greph.cli.startup.WindowsMain %~n0 %*
exit /b %errorlevel%

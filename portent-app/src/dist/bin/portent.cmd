@echo off
rem Runs Portent from an unpacked archive. JAVA_HOME chooses the Java, and JAVA_OPTS adds options for it.
setlocal
set "ROOT=%~dp0.."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java.exe"
"%JAVA%" -XX:-UsePerfData -Dsun.misc.unsafe.memory.access=allow "-Dportent.root=%ROOT%" %JAVA_OPTS% -jar "%ROOT%\portent.jar" %*
if %ERRORLEVEL% equ 9009 echo portent: Java 17 or newer is needed. Install it, or set JAVA_HOME. 1>&2
exit /b %ERRORLEVEL%

# A toolchain for `zig cc`. ZIG_TARGET in the environment is a name such as aarch64-macos.
if("$ENV{ZIG_TARGET}" MATCHES macos)
    set(CMAKE_SYSTEM_NAME Darwin)
    set(CMAKE_INSTALL_NAME_TOOL true CACHE FILEPATH "Nothing is installed, so none is needed")
else()
    set(CMAKE_SYSTEM_NAME FreeBSD)
endif()
set(CMAKE_C_COMPILER zig cc -target $ENV{ZIG_TARGET})
set(CMAKE_C_ARCHIVE_CREATE "zig ar qc <TARGET> <OBJECTS>")
set(CMAKE_C_ARCHIVE_FINISH "zig ranlib <TARGET>")
# The libraries that pkg-config knows are Linux's.
set(ENV{PKG_CONFIG_LIBDIR} /nonexistent)

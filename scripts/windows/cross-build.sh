# shellcheck shell=bash
# Sourced by package-windows and check-windows, in the project's folder: the cross-build that they share.

# shellcheck source=scripts/packages.sh
source scripts/packages.sh
install_packages "${build_packages[@]}" g++-mingw-w64-x86-64-posix libz-mingw-w64-dev dpkg-dev librsvg2-bin

cache=${SAVEWRIGHT_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/savewright/windows}
prefix=$cache/prefix
build=$PWD/build-windows
# shellcheck disable=SC2034 # The scripts that source this use it.
cores=$(getconf _NPROCESSORS_ONLN)
scripts/windows/build-libraries "$cache"
cmake -S . -B "$build" -G Ninja --toolchain "$PWD/scripts/cmake/mingw-w64.cmake" -DCMAKE_BUILD_TYPE=Release \
    -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" -DQT_HOST_PATH=/usr \
    -DQT_HOST_PATH_CMAKE_DIR="$(qmake6 -query QT_INSTALL_LIBS)/cmake" -DSAVEWRIGHT_RASTER_ICONS=ON

# Puts beside the programs in a folder the DLLs and plugins that they load.
add_runtime() {
    local folder=$1 name
    mkdir -p "$folder"/{platforms,imageformats}
    cp "$prefix"/bin/Qt6{Core,Gui,Widgets}.dll "$folder"
    cp "$prefix"/plugins/platforms/qwindows.dll "$folder/platforms"
    cp "$prefix"/plugins/imageformats/qjpeg.dll "$folder/imageformats"
    for name in libgcc_s_seh-1.dll libstdc++-6.dll libwinpthread-1.dll; do
        x86_64-w64-mingw32-strip -o "$folder/$name" "$(x86_64-w64-mingw32-g++-posix -print-file-name=$name)"
    done
}

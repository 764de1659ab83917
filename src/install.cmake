# `cmake --install`, the Debian package and the Windows zip. The font and the lessons are inside the binary.
if(WIN32)
    install(TARGETS fifteen-coach console DESTINATION .)
    install(FILES third_party/NOTICES.md DESTINATION .)
    install(FILES /usr/share/doc/mingw-w64-common/copyright DESTINATION . RENAME MINGW-NOTICES.txt)
    set(CPACK_GENERATOR ZIP)
    set(CPACK_STRIP_FILES ON)
    set(CPACK_SYSTEM_NAME windows)
    include(CPack)
    return()
endif()

include(GNUInstallDirs)
set(CMAKE_INSTALL_DOCDIR ${CMAKE_INSTALL_DATAROOTDIR}/doc/fifteen-coach)

install(TARGETS fifteen-coach)
install(FILES src/hosts/desktop/fifteen-coach.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES src/hosts/desktop/fifteen-coach.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES docs/fifteen-coach.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES third_party/NOTICES.md TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "Fifteen Coach" CACHE STRING "The package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "Guided lessons, drills, challenges against the shortest path and game reviews
for sliding puzzles from 2x2 to 10x10, in English and Russian. The solver and
the coach also work on the command line.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW opens these at run time, where dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libxcursor1, libxi6, libxinerama1, libxrandr2, libxrender1, libxxf86vm1")
include(CPack)

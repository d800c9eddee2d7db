# "cpack" makes a .deb for the system that it runs on.
# The format demands an address and the project has none, so the default is one that is reserved as invalid.
set(WORKSET_MAINTAINER "Local build <nobody@workset.invalid>" CACHE STRING "Who answers for the .deb: NAME <ADDRESS>")

set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_NAME workset)
set(CPACK_PACKAGE_CONTACT ${WORKSET_MAINTAINER})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "profiler for an LLM agent's context window")
set(CPACK_PACKAGE_DESCRIPTION "\
Workset runs an agent's loop on any folder and draws every request: its blocks
and their tokens, where the cached prefix ends, what was offloaded, and what
each subagent read. It shows other harnesses in the same panels, from their
logs or through a recording proxy. Its demos and lessons, in English and
Simplified Chinese, need no key or network.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)

# dpkg-shlibdeps adds what is linked, and Depends.cmake adds Qt's plugins.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "ripgrep, ca-certificates, qt6-wayland, qt6-translations-l10n, \
fonts-inter, fonts-jetbrains-mono, fonts-wqy-microhei | fonts-noto-cjk")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "poppler-utils, bubblewrap, tmux, libsecret-1-0, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fcitx5-frontend-qt6")

# A build may go on without these, but a package would hide that from whoever installs it.
if(NOT TARGET workset-highlight)
    set(CPACK_WORKSET_LACKS "KSyntaxHighlighting")
elseif(WORKSET_GRAMMARS_FAILED)
    set(CPACK_WORKSET_LACKS "the tree-sitter grammars")
endif()
set(CPACK_WORKSET_SOURCE_DIR ${PROJECT_SOURCE_DIR})
set(CPACK_WORKSET_PLUGIN_DIR ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_PLUGINS})
set(CPACK_PROJECT_CONFIG_FILE ${PROJECT_SOURCE_DIR}/packaging/deb/Depends.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/packaging/deb/Documents.cmake)
include(CPack)

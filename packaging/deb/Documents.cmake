# Run by cpack on the staged files, to give the documents the form that Debian's policy asks for.
set(share ${CPACK_TEMPORARY_DIRECTORY}${CPACK_PACKAGING_INSTALL_PREFIX}/share)
set(copyright ${share}/doc/workset/copyright)
set(changelog ${share}/doc/workset/changelog)

file(READ ${CPACK_WORKSET_SOURCE_DIR}/LICENSE licence)
file(READ ${CPACK_WORKSET_SOURCE_DIR}/docs/notices.md notices)
file(WRITE ${copyright} "${licence}\n${notices}")

string(TIMESTAMP date "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${changelog} "workset (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
    "  * Built from source. The history is in the commits.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${date}\n")

file(CHMOD ${copyright} ${changelog} PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
execute_process(COMMAND gzip -9 --no-name ${changelog} ${share}/man/man1/workset.1 COMMAND_ERROR_IS_FATAL ANY)

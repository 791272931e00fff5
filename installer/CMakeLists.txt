# What a desktop needs beside the program, and the Debian package.

include(GNUInstallDirs)
set(data ${CMAKE_INSTALL_DATADIR})
set(documents ${data}/doc/tensorscope)
install(FILES ${APP_ID}.desktop DESTINATION ${data}/applications)
install(FILES ${APP_ID}.metainfo.xml DESTINATION ${data}/metainfo)
install(FILES mime-types.xml DESTINATION ${data}/mime/packages RENAME ${APP_ID}.xml)
install(FILES ../resources/icons/tensorscope.svg DESTINATION ${data}/icons/hicolor/scalable/apps RENAME ${APP_ID}.svg)
install(FILES ../README.md ../NOTICES.md DESTINATION ${documents})
install(DIRECTORY ../docs DESTINATION ${documents})
# Of the libraries whose headers are compiled in, where the system keeps their licences.
foreach(package libeigen3-dev opencl-clhpp-headers librandom123-dev tao-pegtl-dev libfast-float-dev nlohmann-json3-dev
        libprotozero-dev)
    find_file(LICENCE_OF_${package} copyright PATH_SUFFIXES share/doc/${package})
    if(LICENCE_OF_${package})
        install(FILES ${LICENCE_OF_${package}} DESTINATION ${documents}/licences RENAME ${package})
    endif()
endforeach()

install(FILES ../NOTICES.md DESTINATION ${documents} RENAME copyright)

# A GCC that is not the system's own has a runtime that the system lacks, so the program brings it along. It stays a
# shared library: exceptions pass between the kernels, TBB and the program, which must all have the same one.
foreach(library libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND g++ -print-file-name=${library}
        OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${runtime} runtime)
    if(NOT runtime MATCHES "^(/usr)?/lib")
        set(copy ${PROJECT_BINARY_DIR}/lib/${library})
        file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
        execute_process(COMMAND ${CMAKE_STRIP} -o ${copy} ${runtime} COMMAND_ERROR_IS_FATAL ANY)
        install(FILES ${copy} DESTINATION lib/tensorscope)
    endif()
endforeach()

function(install_gzipped source name destination)
    set(packed ${CMAKE_CURRENT_BINARY_DIR}/${name}.gz)
    file(ARCHIVE_CREATE OUTPUT ${packed} PATHS ${CMAKE_CURRENT_SOURCE_DIR}/${source} FORMAT raw COMPRESSION GZip
        COMPRESSION_LEVEL 9 ENCODING OEM) # a raw archive has no names, and refuses the default, UTF-8
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source})
    install(FILES ${packed} DESTINATION ${destination})
endfunction()
install_gzipped(tensorscope.1 tensorscope.1 ${CMAKE_INSTALL_MANDIR}/man1)
install_gzipped(../CHANGELOG.md changelog ${documents})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tensorscope)
set(CPACK_PACKAGE_CONTACT "The Tensorscope project <maintainers@tensorscope.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "desktop explorer for tensors")
set(CPACK_PACKAGE_DESCRIPTION
    "Tensorscope shows how tensors lie in memory and what each op does to them,\ninspects HDF5 and other array files of any size, and exports chains of ops\nas MindSpore, NumPy or PyTorch code.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
# dpkg-shlibdeps finds the linked libraries, the HDF5 filters' among them. These are loaded at run time.
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-dejavu-core")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-wqy-microhei | fonts-noto-cjk, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS opencl-icd)
include(CPack)

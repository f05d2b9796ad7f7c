# The installed tree, which holds no absolute path and so may be moved, and the packages of it.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

# Both lists are in linking order.
set(libraries "")
set(link_flags "")
foreach(target IN ITEMS hitspark_c hitspark_analysis hitspark_formats hitspark)
  if(TARGET ${target})
    list(APPEND libraries ${target})
    string(APPEND link_flags " -l$<TARGET_FILE_BASE_NAME:${target}>")
  endif()
endforeach()
set(find_dependencies "")
foreach(id IN ITEMS b64 spng gif zlib xml zstd hwy)
  if(hitspark_${id}_names)
    list(JOIN hitspark_${id}_names " " names)
    string(APPEND find_dependencies "_hitspark_needs(${id} ${names})\n")
    list(GET hitspark_${id}_names 0 name)
    string(APPEND link_flags " -l${name}")
  endif()
endforeach()

install(TARGETS ${libraries} hitspark_c_static EXPORT hitspark
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
if(TARGET hitspark_program)
  install(TARGETS hitspark_program)
  if(TARGET hitspark-edit)
    install(TARGETS hitspark-edit)
  endif()
endif()
install(DIRECTORY include/hitspark TYPE INCLUDE)
install(DIRECTORY bindings/lua/ DESTINATION ${CMAKE_INSTALL_DATADIR}/lua/5.1)
install(FILES LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/hitspark)
install(EXPORT hitspark NAMESPACE hitspark:: FILE hitspark-targets.cmake
        DESTINATION ${package_folder})
configure_package_config_file(cmake/hitspark-config.cmake.in package/hitspark-config.cmake
                              INSTALL_DESTINATION ${package_folder}
                              NO_SET_AND_CHECK_MACRO)
write_basic_package_version_file(package/hitspark-config-version.cmake
                                 COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/package/hitspark-config.cmake
              ${PROJECT_BINARY_DIR}/package/hitspark-config-version.cmake
        DESTINATION ${package_folder})

file(RELATIVE_PATH libdir_to_includedir "${CMAKE_INSTALL_FULL_LIBDIR}"
     "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
if(UNIX)
  # Lets a program find libhitspark.so wherever the tree stands.
  string(PREPEND link_flags " -Wl,-rpath,\${libdir}")
endif()
file(READ cmake/hitspark.pc.in pc)
string(CONFIGURE "${pc}" pc @ONLY)
file(GENERATE OUTPUT package/$<CONFIG>/hitspark.pc CONTENT "${pc}")
install(FILES ${PROJECT_BINARY_DIR}/package/$<CONFIG>/hitspark.pc
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

set(CPACK_GENERATOR TGZ)
if(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME
    hitspark-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_PACKAGE_CONTACT "The hitspark authors")
set(CPACK_PACKAGE_VENDOR "The hitspark authors")
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "The hitspark program, with the C and C++ libraries.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
# The static C++ libraries are linked against these.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "libb64-dev, libgif-dev, libhwy-dev, libpugixml-dev, libspng-dev, libzstd-dev, zlib1g-dev")
include(CPack)

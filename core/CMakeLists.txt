include(dependencies.cmake)
find_path(SUKIMA_MECAB_DICTIONARY sys.dic
          PATHS /var/lib/mecab/dic /usr/lib/mecab/dic /usr/local/lib/mecab/dic /opt/homebrew/lib/mecab/dic
          PATH_SUFFIXES ipadic-utf8 ipadic
          DOC "Folder of the default MeCab dictionary: IPADIC in UTF-8" REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sukima_core STATIC ${sources})
target_include_directories(sukima_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                           $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/sukima>)
target_compile_features(sukima_core PUBLIC cxx_std_20)
set_target_properties(sukima_core PROPERTIES EXPORT_NAME core)
target_link_libraries(sukima_core
  PUBLIC Boost::headers tsl::robin_map
  PRIVATE ${CMAKE_DL_LIBS} Eigen3::Eigen fmt::fmt hwy::hwy ICU::uc ICU::i18n SQLiteCpp SQLite::SQLite3 TBB::tbb
          EXPAT::EXPAT Iconv::Iconv PkgConfig::gumbo
          PkgConfig::spreadsheets ${CLD2_LIBRARY} ${CSV_LIBRARY} ${MECAB_LIBRARY})
target_compile_definitions(sukima_core PRIVATE SUKIMA_VERSION="${PROJECT_VERSION}"
                           SUKIMA_MECAB_DICTIONARY="${SUKIMA_MECAB_DICTIONARY}"
                           SUKIMA_ANALYSERS_FROM_PROGRAM="../${CMAKE_INSTALL_DATADIR}/sukima/analysers"
                           SUKIMA_ANALYSERS_INSTALLED="${CMAKE_INSTALL_FULL_DATADIR}/sukima/analysers")
target_precompile_headers(sukima_core PRIVATE ${SUKIMA_STANDARD_HEADERS})
# Highway includes these files once for each instruction set.
set_source_files_properties(schema/overlap_filter.cpp frames/em_kernel.cpp syntax/matrix.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON SKIP_PRECOMPILE_HEADERS ON)

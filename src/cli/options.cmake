target_compile_definitions(fifteen_cli PRIVATE FIFTEEN_VERSION="${PROJECT_VERSION}")

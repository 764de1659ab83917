# The table builder's loops are only vectorised at this level.
target_compile_options(fifteen_optimal PRIVATE $<$<AND:$<NOT:$<CONFIG:Debug>>,$<CXX_COMPILER_ID:GNU,Clang>>:-O3>)

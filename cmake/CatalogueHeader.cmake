# Turns one part of the text catalogue into constants: cmake -DINPUT=x.json -DOUTPUT=x.hpp -P this-file.
# A phrase that lacks either language stops the build.
get_filename_component(part ${INPUT} NAME_WE)
file(READ ${INPUT} json)
string(JSON count LENGTH "${json}")
math(EXPR last "${count} - 1")

set(header "#pragma once\n\n#include \"core/phrase.hpp\"\n\nnamespace lockstep::text::${part} {\n")
foreach(index RANGE ${last})
  string(JSON key MEMBER "${json}" ${index})
  string(JSON english GET "${json}" ${key} en)
  string(JSON korean GET "${json}" ${key} ko)
  string(APPEND header "inline constexpr Phrase ${key}{R\"~(${english})~\", R\"~(${korean})~\"};\n")
endforeach()
file(WRITE ${OUTPUT} "${header}}\n")

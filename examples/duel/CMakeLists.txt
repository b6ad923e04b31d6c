skiff_typeface(typeface)
skiff_add_game(duel SOURCES main.cpp ASSETS assets ${typeface} LINK Skiff::Net
               TITLE "Duel" ICON icon.svg COLOR "#0d1026" PACKED_ONLY)

skiff_add_tests(duel_tests FOLDERS tests LINK Skiff::Net)
if(TARGET duel_tests)
  skiff_add_assets(duel_tests assets ${typeface})
endif()

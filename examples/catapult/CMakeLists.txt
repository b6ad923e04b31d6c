skiff_typeface(typeface)
skiff_add_game(catapult SOURCES main.cpp ASSETS assets ${typeface} LINK Skiff::Rigid
               TITLE "Catapult" ICON icon.svg COLOR "#6ec1f5" PACKED_ONLY)

skiff_add_tests(catapult_tests FOLDERS tests LINK Skiff::Skiff Skiff::Rigid)
if(TARGET catapult_tests)
  skiff_add_assets(catapult_tests assets ${typeface})
endif()

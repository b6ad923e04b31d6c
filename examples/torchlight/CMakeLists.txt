skiff_typeface(typeface)
skiff_add_game(torchlight SOURCES main.cpp ASSETS assets ${typeface}
               TITLE "Torchlight" ICON icon.svg COLOR "#14111f" PACKED_ONLY)

skiff_add_tests(torchlight_tests FOLDERS tests LINK Skiff::Skiff)
if(TARGET torchlight_tests)
  skiff_add_assets(torchlight_tests assets ${typeface})
endif()

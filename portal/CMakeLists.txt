set(out "${CMAKE_BINARY_DIR}/site/portal")
file(MAKE_DIRECTORY "${out}")

# Styles are flattened for browsers without nesting, and find their pictures beside them.
set(flags --supported:nesting=false --external:skyline.svg --charset=utf8)
arcade_bundle(portal_site site/main.tsx "${out}/site.js" ${flags})
arcade_bundle(portal_admin admin/main.tsx "${out}/admin.js" ${flags})
arcade_bundle(portal_export export/main.tsx "${out}/export.js" ${flags})
arcade_bundle(portal_worker worker/sw.ts "${out}/sw.js")

foreach(file IN ITEMS pages/index.html pages/admin.html pages/export.html pages/manifest.webmanifest
                      art/logo.svg art/avatars.svg art/skyline.svg)
  configure_file(${file} "${out}/" COPYONLY)
endforeach()

foreach(size IN ITEMS 192 512)
  set(icon "${out}/icon-${size}.png")
  add_custom_command(
    OUTPUT "${icon}"
    COMMAND rsvg-convert --width ${size} "${CMAKE_CURRENT_SOURCE_DIR}/art/app-icon.svg" -o "${icon}"
    DEPENDS art/app-icon.svg art/logo.svg)
  add_custom_target(portal_icon_${size} ALL DEPENDS "${icon}")
endforeach()

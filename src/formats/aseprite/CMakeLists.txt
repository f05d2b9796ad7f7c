target_sources(hitspark_formats PRIVATE
  binary.cpp
  cels.cpp
  combined.cpp
  document.cpp
  layers.cpp
  marks.cpp
  names.cpp
  numbering.cpp
  playback.cpp
  properties.cpp
  reader.cpp
  roles.cpp
  settings.cpp
  sheet.cpp
  slices.cpp
  sprites.cpp
)

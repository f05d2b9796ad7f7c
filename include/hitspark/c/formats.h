// Models from files: native JSON, OpenBOR, M.U.G.E.N .air, Aseprite, PNG and GIF. Levels from
// files: native JSON, Tiled, PNG and GIF. Part of <hitspark/hitspark.h>, which gives the
// conventions. In a library that was built without HITSPARK_BUILD_FORMATS, loading, reading and
// writing fail as HITSPARK_UNSUPPORTED.
#ifndef HITSPARK_C_FORMATS_H
#define HITSPARK_C_FORMATS_H

#include <hitspark/c/level.h>
#include <hitspark/c/model.h>

/// How long a key of an Aseprite slice lasts. 0 chooses by the slice's role and keys.
typedef int32_t hitspark_slice_keys;
enum {
  HITSPARK_KEYS_EXACT = 1,  ///< On its own frame only.
  HITSPARK_KEYS_HOLD = 2    ///< Until the next key, as in the editor.
};

/// What painted pixels become. 0 gives boxes for an Aseprite layer, and a mask for an image.
typedef int32_t hitspark_pixel_zones;
enum {
  HITSPARK_PIXELS_RECTANGLE = 1,  ///< One box: a layer's tight bounds, or an image's whole frame.
  HITSPARK_PIXELS_BOXES = 2,      ///< A few boxes fitted to the pixels.
  HITSPARK_PIXELS_MASK = 3        ///< A pixel mask.
};

/// Gives a role to the Aseprite slices and layers of a name, ignoring case.
typedef struct hitspark_named_role {
  const char* name;
  hitspark_role role;
} hitspark_named_role;

/// Choices that a file does not make itself.
typedef struct hitspark_load_options {
  int32_t tick_rate;     ///< By default 200 for OpenBOR, a native file's own, or else 60.
  hitspark_rules rules;  ///< How an OpenBOR file is read; by default, by the commands it uses.
  /// Aseprite and images: the pixel at the entity's position. By default a pivot in the file, or
  /// else the middle of the bottom edge.
  hitspark_point origin;
  hitspark_facing drawn_facing;      ///< Aseprite and images: the way that the art faces.
  int32_t first_frame;               ///< Aseprite JSON: where a partial sheet starts.
  const hitspark_named_role* roles;  ///< Aseprite: tried before the usual names.
  size_t role_count;
  hitspark_slice_keys slice_keys;
  hitspark_pixel_zones pixel_zones;
  hitspark_role image_role;           ///< Images: the role of their zones.
  int32_t frame_width, frame_height;  ///< Images: cuts a sheet into frames; 0 for the whole.
  bool has_origin, has_first_frame;
  /// Includes and images are read only from inside this folder. By default, the folder above the
  /// nearest `data` folder that holds the model, or else the model's own folder.
  const char* game_folder;
  int64_t alpha_threshold;  ///< A pixel is solid from this opacity up, to 255; by default 1.
  /// Tiled maps: the names of layers that are solid, besides those that the map marks itself.
  const char* const* solid_layers;
  size_t solid_layer_count;
  uint8_t reserved[120 - 2 * sizeof(void*)];
} hitspark_load_options;

/// Reads a file of any format, known by its content and its extension. `options` may be NULL. An
/// error names the file, the line and the cause.
HITSPARK_API hitspark_model* hitspark_model_load(const char* path,
                                                 const hitspark_load_options* options);
/// The same, from memory. `name` appears in messages, and its extension is a hint. It opens no
/// file, so a model that needs another file is an error.
HITSPARK_API hitspark_model* hitspark_model_read(const void* bytes, size_t size, const char* name,
                                                 const hitspark_load_options* options);
/// Writes a native model file and a final zero, and returns the bytes that takes. With a NULL
/// buffer it only measures.
HITSPARK_API size_t hitspark_model_write(const hitspark_model* model, char* buffer, size_t size);

/// Reads a Tiled map, a native level, or a picture whose pixels become tiles. Of the options it
/// uses `solid_layers`, `game_folder` and `alpha_threshold`.
HITSPARK_API hitspark_level* hitspark_level_load(const char* path,
                                                 const hitspark_load_options* options);
/// The same, from memory. It opens no file, so a map's tilesets must stand inside it.
HITSPARK_API hitspark_level* hitspark_level_read(const void* bytes, size_t size, const char* name,
                                                 const hitspark_load_options* options);
/// Writes a native level file, as hitspark_model_write writes a model.
HITSPARK_API size_t hitspark_level_write(const hitspark_level* level, char* buffer, size_t size);

/// Something worth knowing about a file that did load.
typedef struct hitspark_note {
  const char* file;
  const char* message;
  int32_t line;  ///< Counted from 1; 0 if no line is at fault.
  bool warning;
  uint64_t reserved[4];
} hitspark_note;

typedef struct hitspark_note_list {
  const hitspark_note* items;
  size_t count;
} hitspark_note_list;

/// The notes from loading the model. They live as long as it does.
HITSPARK_API hitspark_note_list hitspark_model_notes(const hitspark_model* model);
/// The same, for a level.
HITSPARK_API hitspark_note_list hitspark_level_notes(const hitspark_level* level);

#endif

#include <hitspark/shapes.hpp>

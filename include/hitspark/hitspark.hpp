// All of hitspark::hitspark. Loading files is in <hitspark/formats.hpp>.
#pragma once

#include <hitspark/collider.hpp>
#include <hitspark/detector.hpp>
#include <hitspark/level.hpp>
#include <hitspark/version.hpp>
#include <hitspark/world.hpp>

#include "geometry/reference.hpp"

#include <gmpxx.h>

#include <algorithm>
#include <vector>

namespace hitspark::test::reference {
namespace {

struct Corner {
  long x;
  long y;
};

// Everything within `radius` of the convex hull of the corners.
struct Piece {
  std::vector<Corner> corners;
  long radius = 0;
};

struct Period {
  mpq_class from;
  mpq_class to;
};

mpq_class ratio(long part, long whole) { return mpq_class(part) / whole; }

Piece rectangle(long left, long top, long right, long bottom) {
  return {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

std::vector<Corner> pixels_of(const Mask& mask) {
  std::vector<Corner> pixels;
  for (int y = mask.top(); y < mask.top() + mask.height(); ++y) {
    for (int x = mask.left(); x < mask.left() + mask.width(); ++x) {
      if (mask.solid(x, y)) pixels.push_back({256L * x, 256L * y});
    }
  }
  return pixels;
}

std::vector<Piece> pieces_of(const Shape& shape) {
  if (const auto* s = std::get_if<Box>(&shape)) {
    return {rectangle(s->left.raw(), s->top.raw(), s->right.raw(), s->bottom.raw())};
  }
  if (const auto* s = std::get_if<Circle>(&shape)) {
    return {Piece{{{s->x.raw(), s->y.raw()}}, s->radius.raw()}};
  }
  if (const auto* s = std::get_if<Capsule>(&shape)) {
    return {Piece{{{s->x1.raw(), s->y1.raw()}, {s->x2.raw(), s->y2.raw()}}, s->radius.raw()}};
  }
  std::vector<Piece> pieces;
  if (const auto* s = std::get_if<Polygon>(&shape)) {
    pieces.emplace_back();
    for (const Point p : s->corners()) pieces[0].corners.push_back({p.x.raw(), p.y.raw()});
  } else {
    for (const Corner p : pixels_of(std::get<Mask>(shape))) {
      pieces.push_back(rectangle(p.x, p.y, p.x + 256, p.y + 256));
    }
  }
  return pieces;
}

// Whether `a`, dragged along its path for the period, comes within reach of `b`.
bool pieces_meet(const Piece& a, const Piece& b, Corner motion, const Period& period) {
  // Everything is scaled by the times' denominators.
  const mpz_class scale = period.from.get_den() * period.to.get_den();
  const mpz_class early = period.from.get_num() * period.to.get_den() - scale;
  const mpz_class late = period.to.get_num() * period.from.get_den() - scale;
  const mpz_class reach = scale * (a.radius + b.radius);

  const auto separates = [&](const mpz_class& x, const mpz_class& y) {
    const auto furthest = [&](const Piece& piece, long sign) {
      mpz_class most = (x * piece.corners[0].x + y * piece.corners[0].y) * sign;
      for (const Corner p : piece.corners)
        most = std::max<mpz_class>(most, (x * p.x + y * p.y) * sign);
      return most;
    };
    const mpz_class speed = x * motion.x + y * motion.y;
    const mpz_class gap =
        -(furthest(a, 1) + furthest(b, -1)) * scale - speed * (speed > 0 ? late : early);
    return gap > 0 && gap * gap > reach * reach * (x * x + y * y);
  };
  const auto across = [&](long x, long y) { return separates(y, -x) || separates(-y, x); };

  // The nearest points of two convex sets are on an edge, or else at two corners.
  if (across(motion.x, motion.y) || across(1, 0) || across(0, 1)) return false;
  for (const Piece* piece : {&a, &b}) {
    Corner previous = piece->corners.back();
    for (const Corner p : piece->corners) {
      if (across(p.x - previous.x, p.y - previous.y)) return false;
      previous = p;
    }
  }
  if (reach == 0) return true;
  for (const Corner p : a.corners) {
    for (const Corner q : b.corners) {
      for (const mpz_class* time : {&early, &late}) {
        if (separates(scale * (q.x - p.x) - *time * motion.x,
                      scale * (q.y - p.y) - *time * motion.y)) {
          return false;
        }
      }
    }
  }
  return true;
}

// Narrows the period to when `value + rate * (t - 1)` is not negative.
void keep(Period& period, long value, long rate) {
  if (rate > 0) period.from = std::max<mpq_class>(period.from, 1 - ratio(value, rate));
  if (rate < 0) period.to = std::min<mpq_class>(period.to, 1 - ratio(value, rate));
  if (rate == 0 && value < 0) period.to = -1;
}

struct Body {
  const Shape& shape;
  long back;
  long front;
  Vec motion;
};

Body body_of(const Collider& collider) {
  return {collider.shape(), collider.depth().back.raw(), collider.depth().front.raw(),
          collider.motion()};
}

bool meet(const Body& a, const Body& b, Period period) {
  const Vec relative = a.motion - b.motion;
  period.to = std::min<mpq_class>(period.to, 1);
  keep(period, a.front - b.back, relative.z.raw());
  keep(period, b.front - a.back, -relative.z.raw());
  if (period.from > period.to) return false;

  const Corner motion{relative.x.raw(), relative.y.raw()};
  if (std::holds_alternative<Mask>(a.shape) && std::holds_alternative<Mask>(b.shape)) {
    // Two pixels are one when their offset rounds to nothing.
    for (const Corner p : pixels_of(std::get<Mask>(a.shape))) {
      for (const Corner q : pixels_of(std::get<Mask>(b.shape))) {
        Period shared = period;
        keep(shared, p.x - q.x + 128, motion.x);
        keep(shared, q.x - p.x + 128, -motion.x);
        keep(shared, p.y - q.y + 128, motion.y);
        keep(shared, q.y - p.y + 128, -motion.y);
        if (shared.from <= shared.to) return true;
      }
    }
    return false;
  }
  const std::vector<Piece> pieces_of_b = pieces_of(b.shape);
  for (const Piece& piece : pieces_of(a.shape)) {
    for (const Piece& other : pieces_of_b) {
      if (pieces_meet(piece, other, motion, period)) return true;
    }
  }
  return false;
}

// How far the nearest of `a` lies beyond the furthest of `b`, along (x, y).
mpf_class gap_between(const Piece& a, const Piece& b, long x, long y) {
  std::optional<mpz_class> least;
  for (const Corner p : a.corners) {
    for (const Corner q : b.corners) {
      const mpz_class gap = mpz_class(x) * (p.x - q.x) + mpz_class(y) * (p.y - q.y);
      if (!least || gap < *least) least = gap;
    }
  }
  const mpf_class squared_length(mpz_class(x) * x + mpz_class(y) * y, 128);
  return mpf_class(*least, 128) / sqrt(squared_length) - a.radius - b.radius;
}

}  // namespace

double depth(const Collider& a, const Collider& b) {
  const Piece first = pieces_of(a.shape())[0];
  const Piece second = pieces_of(b.shape())[0];
  mpf_class widest = gap_between(first, second, 0, 1);
  const auto try_axis = [&](long x, long y) {
    if (x != 0 || y != 0) widest = std::max(widest, gap_between(first, second, x, y));
  };
  for (const Piece* piece : {&first, &second}) {
    Corner previous = piece->corners.back();
    for (const Corner p : piece->corners) {
      try_axis(p.y - previous.y, previous.x - p.x);
      try_axis(previous.y - p.y, p.x - previous.x);
      previous = p;
    }
  }
  if (first.radius + second.radius > 0) {
    for (const Corner p : first.corners) {
      for (const Corner q : second.corners) try_axis(p.x - q.x, p.y - q.y);
    }
  }
  return -widest.get_d();
}

double gap_along(const Collider& a, const Collider& b, Normal normal, std::uint32_t time) {
  const Vec motion = a.motion() - b.motion();
  const double still_to_go = (motion.x.raw() * normal.x() + motion.y.raw() * normal.y()) *
                             (end_of_tick - time) / end_of_tick;
  return gap_between(pieces_of(a.shape())[0], pieces_of(b.shape())[0], normal.raw()[0],
                     normal.raw()[1])
             .get_d() -
         still_to_go;
}

bool overlaps(const Collider& a, const Collider& b) { return meet(body_of(a), body_of(b), {1, 1}); }

bool is_first_touch(const Collider& a, const Collider& b, std::optional<std::uint32_t> time) {
  if (!time) return !meet(body_of(a), body_of(b), {0, 1});
  // A first touch is the root of a quadratic whose coefficients have under 200 bits, so it is
  // either on a multiple of 1/65536 or further from it than this.
  const mpq_class moment = mpq_class(1) >> 256;
  const auto meets_before = [&](long limit) {
    return meet(body_of(a), body_of(b), {0, ratio(limit, end_of_tick) - moment});
  };
  return !meets_before(*time) && meets_before(*time + 1L);
}

bool passes_near(const Collider& collider, Vec point, int steps, std::uint32_t time) {
  const Shape probe = Circle{point.x, point.y, Fixed::from_raw(steps)};
  return meet(body_of(collider), {probe, point.z.raw() - steps, point.z.raw() + steps, {}},
              {ratio(time, end_of_tick), ratio(time + 1L, end_of_tick)});
}

}  // namespace hitspark::test::reference

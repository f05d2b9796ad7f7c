// Working memory for hot loops. Unlike std::vector, it never clears what it hands out, and once it
// is large it grows by a twelfth, so that memory stays close to the need.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>

#include "base/hints.hpp"

namespace hitspark::base {

template <typename T>
class Buffer {
  static_assert(std::is_trivially_copyable_v<T>);

 public:
  Buffer() = default;
  Buffer(const Buffer&) = delete;
  Buffer& operator=(const Buffer&) = delete;
  ~Buffer() { release(); }

  [[nodiscard]] std::size_t size() const { return static_cast<std::size_t>(end_ - begin_); }
  [[nodiscard]] bool empty() const { return begin_ == end_; }
  T* begin() { return begin_; }
  T* end() { return end_; }
  [[nodiscard]] const T* begin() const { return begin_; }
  [[nodiscard]] const T* end() const { return end_; }
  [[nodiscard]] std::span<const T> view() const { return {begin_, size()}; }

  T& back() { return (*this)[size() - 1]; }
  void pop_back() { end_at(end_ - 1); }

  T& operator[](std::size_t index) {
    assert(index < size());
    return begin_[index];
  }
  const T& operator[](std::size_t index) const {
    assert(index < size());
    return begin_[index];
  }

  void clear() { end_ = begin_; }

  /// New items hold anything. Returns the first item.
  T* resize(std::size_t size) {
    if (size > capacity()) grow(size);
    end_ = begin_ + size;
    return begin_;
  }

  /// Returns the end, with room after it for `count` items. Write them, then call `end_at`.
  T* room_for(std::size_t count) {
    if (count > static_cast<std::size_t>(limit_ - end_)) grow(size() + count);
    return end_;
  }

  void end_at(T* new_end) {
    assert(new_end >= begin_ && new_end <= limit_);
    end_ = new_end;
  }

  T& push_back(const T& item) {
    if (end_ != limit_) return *end_++ = item;
    const T copy = item;  // It may lie in this buffer, which is about to move.
    grow(size() + 1);
    return *end_++ = copy;
  }

  void append(std::span<const T> items) {
    end_at(std::copy(items.begin(), items.end(), room_for(items.size())));
  }

  void assign(std::size_t size, const T& item) { std::fill_n(resize(size), size, item); }

  void swap(Buffer& other) {
    std::swap(begin_, other.begin_);
    std::swap(end_, other.end_);
    std::swap(limit_, other.limit_);
  }

  template <typename Predicate>
  void erase_if(Predicate unwanted) {
    end_ = std::remove_if(begin_, end_, unwanted);
  }

 private:
  [[nodiscard]] std::size_t capacity() const { return static_cast<std::size_t>(limit_ - begin_); }

  void release() {
    if (begin_ != nullptr) std::allocator<T>().deallocate(begin_, capacity());
  }

  // Kept out of line, so that it does not crowd the loops that may call it.
  HITSPARK_NOINLINE void grow(std::size_t needed) {
    // NOLINTNEXTLINE(bugprone-sizeof-expression): a buffer may hold pointers.
    constexpr std::size_t modest = 128 * 1024 / sizeof(T);
    const std::size_t room =
        needed <= modest ? 2 * needed : std::max(needed, capacity() + capacity() / 12);
    const std::size_t count = size();
    T* grown = std::allocator<T>().allocate(room);
    std::uninitialized_copy(begin_, end_, grown);
    release();
    begin_ = grown;
    end_ = grown + count;
    limit_ = grown + room;
  }

  T* begin_ = nullptr;
  T* end_ = nullptr;
  T* limit_ = nullptr;
};

}  // namespace hitspark::base

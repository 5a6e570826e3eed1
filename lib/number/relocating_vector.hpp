#pragma once

#include <algorithm>
#include <cstddef>
#include <cstring>
#include <memory>
#include <utility>

namespace exactinfo {

/// A vector that holds its first few elements in place, and moves them by copying their bytes. T
/// must not point into itself. A sweep moves several Reals for each instance, and a general small
/// vector, which moves element by element, took a fifth of its time.
template <class T, std::size_t InPlace>
class RelocatingVector {
 public:
  RelocatingVector() {}  // NOLINT(modernize-use-equals-default): that would zero the storage.
  RelocatingVector(const RelocatingVector& other) {
    for (const T& item : other) push_back(item);
  }
  RelocatingVector(RelocatingVector&& other) noexcept { take(other); }
  RelocatingVector& operator=(RelocatingVector other) noexcept {
    release();
    take(other);
    return *this;
  }
  ~RelocatingVector() { release(); }

  std::size_t size() const { return size_; }
  bool empty() const { return size_ == 0; }
  T* data() { return heap_ != nullptr ? heap_ : reinterpret_cast<T*>(storage_); }
  const T* data() const { return heap_ != nullptr ? heap_ : reinterpret_cast<const T*>(storage_); }
  T* begin() { return data(); }
  T* end() { return data() + size_; }
  const T* begin() const { return data(); }
  const T* end() const { return data() + size_; }
  const T& operator[](std::size_t index) const { return data()[index]; }

  void push_back(T item) {
    if (size_ == capacity_) [[unlikely]]
      grow();
    std::construct_at(end(), std::move(item));
    ++size_;
  }
  void erase(T* position) {
    std::move(position + 1, end(), position);
    --size_;
    std::destroy_at(end());
  }
  void clear() {
    std::destroy(begin(), end());
    size_ = 0;
  }

 private:
  void release() {
    clear();
    if (heap_ != nullptr) std::allocator<T>().deallocate(heap_, capacity_);
  }
  void take(RelocatingVector& other) {
    heap_ = std::exchange(other.heap_, nullptr);
    size_ = std::exchange(other.size_, 0);
    capacity_ = std::exchange(other.capacity_, InPlace);
    if (size_ > 0 && heap_ == nullptr) std::memcpy(storage_, other.storage_, sizeof storage_);
  }
  [[gnu::noinline]] void grow() {
    T* larger = std::allocator<T>().allocate(2 * capacity_);
    std::memcpy(static_cast<void*>(larger), static_cast<const void*>(data()), size_ * sizeof(T));
    if (heap_ != nullptr) std::allocator<T>().deallocate(heap_, capacity_);
    heap_ = larger;
    capacity_ *= 2;
  }

  T* heap_ = nullptr;
  std::size_t size_ = 0;
  std::size_t capacity_ = InPlace;
  alignas(T) std::byte storage_[InPlace * sizeof(T)];  // NOLINT(modernize-avoid-c-arrays)
};

}  // namespace exactinfo

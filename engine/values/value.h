#pragma once

#include "engine/sparse/sparse.h"
#include "engine/tensor/scalar.h"
#include "engine/values/array_flags.h"
#include "engine/values/tensor.h"

#include <variant>

namespace tensorscope {

class Table;
class Value;
struct Argument;

struct None {};
struct Ellipsis {};

struct Sequence {
    std::shared_ptr<const std::vector<Value>> items;
    bool isList = false;
    bool holdsTensors = false;
    /// Counted through all levels.
    Index itemCount = 0;
    int depth = 1;
};

struct Slice {
    std::optional<Index> start, stop, step;
};

struct DTypeValue {
    DType dtype;
    Family family;
};

/// A module, function or class, by its usual name ("np.sum"), or a method (".sum").
struct Symbol {
    std::string path;
    /// A method's receiver, or the arguments that an operator class such as ops.Concat was given.
    std::shared_ptr<const std::vector<Argument>> bound = {};
};

struct PythonType {
    std::string name;
};

/// Where a random stream stands. Each draw gets a number, so values never depend on earlier sizes.
struct RandomState {
    std::uint64_t seed = 0;
    std::uint32_t draws = 0;
};

/// What np.random.default_rng gives.
struct RandomGenerator {
    std::shared_ptr<RandomState> state;
};

struct Initializer {
    std::string name;
    std::function<View(const Shape&, DType, RandomState&)> fill;
};

using SparsePtr = std::shared_ptr<const Sparse>;
using TablePtr = std::shared_ptr<const Table>;

/// Anything that a workbook's expression can give.
class Value {
    using Data = std::variant<None, Ellipsis, bool, BigInt, double, ComplexNumber, std::string, Sequence,
                              Slice, DTypeValue, Symbol, PythonType, RandomGenerator, ArrayFlags, Initializer,
                              Tensor, SparsePtr, TablePtr>;

public:
    Value() = default;
    template <class T>
        requires(std::is_class_v<T> && !std::same_as<T, Value> && std::is_convertible_v<T, Data>)
    Value(T value) : data_(std::move(value)) {}
    Value(bool value) : data_(value) {}
    Value(int value) : data_(BigInt{value}) {}
    Value(Index value) : data_(BigInt{value}) {}
    Value(BigInt value) : data_(value) {}
    Value(double value) : data_(value) {}
    Value(const char* text) : data_(std::string(text)) {}
    Value(Sparse sparse) : data_(std::make_shared<const Sparse>(std::move(sparse))) {}

    static Value tuple(std::vector<Value> items);
    static Value list(std::vector<Value> items);
    static Value tupleOf(const Shape& integers);
    static Value loaded(const std::variant<View, Sparse, TablePtr>& fromFile);
    /// The Python number that `item()` gives.
    static Value ofElement(const Scalar& scalar);

    template <class T>
    const T* as() const {
        return std::get_if<T>(&data_);
    }
    template <class T>
    bool is() const {
        return std::holds_alternative<T>(data_);
    }
    const Sparse* sparse() const { return is<SparsePtr>() ? as<SparsePtr>()->get() : nullptr; }
    const Table* table() const { return is<TablePtr>() ? as<TablePtr>()->get() : nullptr; }
    /// The items of a tuple or list; null for anything else.
    const std::vector<Value>* items() const { return is<Sequence>() ? as<Sequence>()->items.get() : nullptr; }
    bool isTensor() const { return is<Tensor>() || is<SparsePtr>(); }

    /// Needs a dense or sparse tensor, or a table.
    const Shape& shape() const;
    /// Needs a dense or sparse tensor.
    DType dtype() const { return is<Tensor>() ? as<Tensor>()->dtype() : sparse()->dtype(); }

    /// Nothing unless it is a dense or sparse tensor.
    std::optional<Family> family() const;

    /// The kind of a Python number; integers are Signed.
    std::optional<Kind> numberKind() const;
    /// A bool or an int.
    std::optional<BigInt> integer() const;
    /// Needs a Python number.
    ComplexNumber number() const;

    /// As in Python's messages: "int", "numpy.ndarray".
    std::string typeName() const;
    /// With each tensor in it frozen.
    Value frozen() const;

private:
    Data data_;
};

/// The value itself if it is a tensor, else the tensors among its items.
std::vector<Value> tensorsIn(const Value& value);

struct Argument {
    /// Empty if positional.
    std::string keyword;
    Value value;
    /// Where the value was written, if it was.
    std::optional<Span> span = {};
};

} // namespace tensorscope

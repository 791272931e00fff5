#pragma once

#include "engine/eval/node.h"
#include "engine/support/error.h"

namespace tensorscope {

/// What one op gave: a storage, and the nodes that it made on the way, which are those from a serial on.
struct OpResult {
    NodePtr storage;
    Node::Serial firstOwn = 0;
};

/// Where an op is computed.
class Placement {
public:
    virtual ~Placement() = default;

    /// The name of the device that it was meant for.
    virtual std::string device() const = 0;
    /// Why it is computed on the CPU after all. A failure of the device shows once it has happened.
    virtual std::optional<Message> fallback() const = 0;
};

/// Somewhere to compute. Safe from any thread.
class Device {
public:
    struct Placed {
        /// Has the values of the op's storage, and takes its place.
        NodePtr storage;
        /// Null where the CPU was the first choice.
        std::shared_ptr<const Placement> placement = nullptr;
    };

    virtual ~Device() = default;

    virtual std::string name() const = 0;
    virtual Placed place(const OpResult& result) const = 0;
};

using DevicePtr = std::shared_ptr<const Device>;

} // namespace tensorscope

// Pictures as (height, width, channels), with their samples as stored: no gamma and no EXIF rotation.

#include "engine/io/archive.h"
#include "engine/io/format_list.h"
#include "engine/io/raw_array.h"

#include <spng.h>
#include <turbojpeg.h>

namespace tensorscope {
namespace {

class Png {
public:
    explicit Png(const SourceFile& file, Context& context)
        : name_(file.name()), bytes_(file.contents(context)), state_(spng_ctx_new(0), spng_ctx_free) {
        check(spng_set_png_buffer(state_.get(), bytes_->data(), bytes_->size()));
        check(spng_get_ihdr(state_.get(), &header_));
        spng_trns transparency{};
        format_ = header_.color_type == SPNG_COLOR_TYPE_INDEXED
                      ? (spng_get_trns(state_.get(), &transparency) == 0 ? SPNG_FMT_RGBA8 : SPNG_FMT_RGB8)
                  : header_.bit_depth < 8 ? SPNG_FMT_G8
                                          : SPNG_FMT_PNG;
    }

    DType dtype() const { return header_.bit_depth == 16 ? DType::UInt16 : DType::UInt8; }
    Shape shape() const {
        std::size_t bytes = 0;
        check(spng_decoded_image_size(state_.get(), format_, &bytes));
        return {header_.height, header_.width,
                static_cast<Index>(bytes / header_.height / header_.width) / itemSize(dtype())};
    }
    bool isAsInPillow() const { return format_ == SPNG_FMT_PNG && header_.bit_depth == 8; }
    void decode(Buffer& out) const {
        check(spng_decode_image(state_.get(), out.data(), out.size(), format_,
                                format_ == SPNG_FMT_RGBA8 ? SPNG_DECODE_TRNS : 0));
    }

private:
    void check(int status) const {
        if (status != 0)
            throw Error("'{}' is truncated or damaged: {}", name_, spng_strerror(status));
    }

    std::string name_;
    BufferPtr bytes_;
    std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> state_;
    spng_ihdr header_{};
    int format_;
};

class Jpeg {
public:
    explicit Jpeg(const SourceFile& file, Context& context)
        : name_(file.name()), bytes_(file.contents(context)), state_(tjInitDecompress(), tjDestroy) {
        int subsampling = 0, colours = 0;
        check(tjDecompressHeader3(state_.get(), bytes_->as<unsigned char>().data(), bytes_->size(), &width_,
                                  &height_, &subsampling, &colours));
        format_ = colours == TJCS_GRAY                           ? TJPF_GRAY
                  : colours == TJCS_CMYK || colours == TJCS_YCCK ? TJPF_CMYK
                                                                 : TJPF_RGB;
    }

    static DType dtype() { return DType::UInt8; }
    Shape shape() const { return {height_, width_, tjPixelSize[format_]}; }
    bool isAsInPillow() const { return format_ != TJPF_CMYK; }
    void decode(Buffer& out) const {
        // After a mere warning the library would make up the pixels that are missing.
        check(tjDecompress2(state_.get(), bytes_->as<unsigned char>().data(), bytes_->size(),
                            out.as<unsigned char>().data(), width_, 0, height_, format_,
                            TJFLAG_ACCURATEDCT | TJFLAG_STOPONWARNING | TJFLAG_LIMITSCANS));
    }

private:
    void check(int status) const {
        if (status != 0)
            throw Error("'{}' is truncated or damaged: {}", name_, tjGetErrorStr2(state_.get()));
    }

    std::string name_;
    BufferPtr bytes_;
    std::unique_ptr<void, int (*)(void*)> state_;
    int width_ = 0, height_ = 0, format_;
};

template <class Decoder>
Contents readImage(const SourcePtr& file, Context& context) {
    const Decoder decoder(*file, context);
    const Shape shape = decoder.shape();
    const DType dtype = decoder.dtype();
    const auto load = [=](Context&) -> Loaded {
        const Bytes pixels =
            bytesMadeWhole(file->version(), Key::digest("pixels"), elementCount(shape) * itemSize(dtype),
                           [file](Buffer& out, Context& later) { Decoder(*file, later).decode(out); });
        return rawArray(pixels, 0, {dtype}, shape);
    };
    return {{{denseEntry("", shape, dtype),
              load,
              {.storedType = toText(dtype),
               .storedBytes = file->size(),
               .axisNames = {"height", "width", "channel"},
               .pythonReader = {decoder.isAsInPillow() ? PythonReader::Kind::Image
                                                       : PythonReader::Kind::None}}}}};
}

} // namespace

Format pngFormat() {
    return {"PNG",
            {".png"},
            [](const SourceFile& file) { return file.head().starts_with("\x89PNG"); },
            openAs<readImage<Png>>};
}

Format jpegFormat() {
    return {"JPEG",
            {".jpg", ".jpeg"},
            [](const SourceFile& file) { return file.head().starts_with("\xff\xd8\xff"); },
            openAs<readImage<Jpeg>>};
}

} // namespace tensorscope

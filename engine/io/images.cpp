// Pictures as (height, width, channels), with their samples as stored: no gamma and no EXIF rotation.

#include "engine/io/archive.h"
#include "engine/io/format_list.h"
#include "engine/io/raw_array.h"

#include <spng.h>

// It needs FILE, and the list of messages needs it.
#include <jpeglib.h>

#include <jerror.h>

#include <algorithm>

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
        : name_(file.name()), bytes_(file.contents(context)) {
        info_.err = jpeg_std_error(&errors_);
        info_.client_data = this;
        errors_.error_exit = fail;
        errors_.emit_message = [](j_common_ptr info, int level) {
            // After any other warning, the library would make up the pixels that are missing.
            constexpr std::array harmless{JWRN_ADOBE_XFORM, JWRN_EXTRANEOUS_DATA, JWRN_JFIF_MAJOR,
                                          JWRN_NOT_SEQUENTIAL};
            if (level < 0 && !std::ranges::contains(harmless, info->err->msg_code))
                fail(info);
        };
        jpeg_create_decompress(&info_);
        owner_.reset(&info_);
        jpeg_mem_src(&info_, bytes_->as<unsigned char>().data(), bytes_->size());
        jpeg_read_header(&info_, TRUE);
        jpeg_calc_output_dimensions(&info_);
    }

    static DType dtype() { return DType::UInt8; }
    Shape shape() const { return {info_.output_height, info_.output_width, info_.output_components}; }
    static bool isAsInPillow() { return true; }

    void decode(Buffer& out) {
        progress_.progress_monitor = [](j_common_ptr info) {
            constexpr int mostScans = 500; // each goes over all pixels, and takes only a few bytes
            if (const Jpeg& self = *static_cast<Jpeg*>(info->client_data);
                self.info_.input_scan_number > mostScans)
                throw Error("'{}' is over the limit of {} scans", self.name_, mostScans);
        };
        info_.progress = &progress_;
        jpeg_start_decompress(&info_);
        const std::span samples = out.as<unsigned char>();
        while (info_.output_scanline < info_.output_height) {
            JSAMPROW row = samples.data() + samples.size() / info_.output_height * info_.output_scanline;
            jpeg_read_scanlines(&info_, &row, 1);
        }
        jpeg_finish_decompress(&info_);
        if (info_.out_color_space == JCS_CMYK) // Adobe stores 255 for no ink
            std::ranges::transform(samples, samples.begin(), [](unsigned char ink) { return 255 - ink; });
    }

private:
    [[noreturn]] static void fail(j_common_ptr info) {
        std::array<char, JMSG_LENGTH_MAX> cause{};
        info->err->format_message(info, cause.data());
        throw Error("'{}' is truncated or damaged: {}", static_cast<Jpeg*>(info->client_data)->name_,
                    cause.data());
    }

    std::string name_;
    BufferPtr bytes_;
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    jpeg_decompress_struct info_{};
    std::unique_ptr<jpeg_decompress_struct, void (*)(j_decompress_ptr)> owner_{nullptr,
                                                                               jpeg_destroy_decompress};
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

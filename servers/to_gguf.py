"""Convert a SmolLM2 checkpoint from Hugging Face to a Q8_0 GGUF file for llama.cpp.

llama.cpp's own converter needs torch, which is far larger than the model. This one needs only
gguf, safetensors and ml_dtypes, and handles only what SmolLM2 uses. It embeds no chat template:
llama.sh supplies one.
"""

import argparse
import json
from pathlib import Path
from typing import Any

import gguf
import ml_dtypes  # noqa: F401  (importing it teaches numpy bfloat16, the checkpoint's type)
import numpy as np
from numpy.typing import NDArray
from safetensors.numpy import load_file

ARCHITECTURE = gguf.MODEL_ARCH.LLAMA
QUANTIZATION = gguf.GGMLQuantizationType.Q8_0


def add_hyperparameters(writer: gguf.GGUFWriter, config: dict[str, Any]) -> None:
    """Describe the shape of the network."""
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_dimension_count(config["hidden_size"] // config["num_attention_heads"])
    writer.add_rope_freq_base(config["rope_theta"])


def add_tokenizer(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    """Embed the byte-level BPE vocabulary and its merges."""
    tokenizer = json.loads((checkpoint / "tokenizer.json").read_bytes())
    text_by_id = {token_id: text for text, token_id in tokenizer["model"]["vocab"].items()}
    control_ids = {token["id"] for token in tokenizer["added_tokens"] if token["special"]}
    ids = range(config["vocab_size"])

    writer.add_tokenizer_model("gpt2")  # llama.cpp's name for any byte-level BPE
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list([text_by_id[i] for i in ids])
    writer.add_token_types(
        [gguf.TokenType.CONTROL if i in control_ids else gguf.TokenType.NORMAL for i in ids]
    )
    # The chat template opens the first turn itself, with the token that doubles as BOS.
    writer.add_add_bos_token(False)
    # Adds the merges, and the BOS, EOS and padding ids.
    gguf.SpecialVocab(checkpoint, load_merges=True).add_to_gguf(writer, quiet=True)


def interleave_rotary_rows(weight: NDArray[np.float32], heads: int) -> NDArray[np.float32]:
    """Reorder a query or key projection for llama.cpp's rotary embedding.

    Within each head, transformers rotates row i together with row i + half, whereas llama.cpp
    rotates adjacent rows. Without this step the model loads but writes nonsense.
    """
    rows = np.arange(len(weight)).reshape(heads, 2, -1)
    return weight[rows.transpose(0, 2, 1).ravel()]


def add_weights(writer: gguf.GGUFWriter, checkpoint: Path, config: dict[str, Any]) -> None:
    """Add every tensor under its GGUF name, quantizing the matrices."""
    name_map = gguf.get_tensor_name_map(ARCHITECTURE, config["num_hidden_layers"])
    for source_name, stored in sorted(load_file(checkpoint / "model.safetensors").items()):
        name = name_map.get_name(source_name, try_suffixes=[".weight"])
        if name is None:
            raise ValueError(f"{source_name} is not a tensor of the Llama architecture")

        weight = stored.astype(np.float32)
        if name.endswith(".attn_q.weight"):
            weight = interleave_rotary_rows(weight, config["num_attention_heads"])
        elif name.endswith(".attn_k.weight"):
            weight = interleave_rotary_rows(weight, config["num_key_value_heads"])

        if weight.ndim == 1:  # llama.cpp requires norm weights in float32
            writer.add_tensor(name, weight)
        else:
            writer.add_tensor(name, gguf.quantize(weight, QUANTIZATION), raw_dtype=QUANTIZATION)


def convert(checkpoint: Path, output: Path) -> None:
    """Write the model in the folder `checkpoint` to the file `output`."""
    config = json.loads((checkpoint / "config.json").read_bytes())
    writer = gguf.GGUFWriter(output, gguf.MODEL_ARCH_NAMES[ARCHITECTURE])
    add_hyperparameters(writer, config)
    add_tokenizer(writer, checkpoint, config)
    add_weights(writer, checkpoint, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def main() -> None:
    """Run the converter from the command line."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "checkpoint", type=Path, help="folder with config.json, tokenizer.json, model.safetensors"
    )
    parser.add_argument("output", type=Path, help="GGUF file to write")
    arguments = parser.parse_args()
    convert(arguments.checkpoint, arguments.output)


if __name__ == "__main__":
    main()

"""A real OpenAI-compatible server: llama.cpp, with SmolLM2 converted from its makers' weights."""

import json
import os
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

import httpx2
import numpy as np

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
SECONDS_TO_START = 300

_NAMES = {
    "model.embed_tokens": "token_embd",
    "model.norm": "output_norm",
    "model.layers": "blk",
    "input_layernorm": "attn_norm",
    "post_attention_layernorm": "ffn_norm",
    "self_attn.o_proj": "attn_output",
    **{f"self_attn.{part}_proj": f"attn_{part}" for part in "qkv"},
    **{f"mlp.{part}_proj": f"ffn_{part}" for part in ("gate", "up", "down")},
}


def program():
    return shutil.which(os.environ.get("LLAMA_SERVER", "llama-server"))


def converted(model, folder):
    """The model as an 8-bit GGUF file. conda-forge's llama.cpp comes without its converter."""
    path = Path(folder) / f"{model.partition('/')[2]}.gguf"
    if path.exists():
        return path
    import gguf
    from huggingface_hub import hf_hub_download

    config, tokenizer, chat = (
        json.loads(Path(hf_hub_download(model, name)).read_bytes())
        for name in ("config.json", "tokenizer.json", "tokenizer_config.json")
    )
    writer = gguf.GGUFWriter(path.with_suffix(".part"), "llama")
    _add_shape(writer, config)
    _add_tokenizer(writer, config, tokenizer, chat["chat_template"])
    heads = {"attn_q": config["num_attention_heads"], "attn_k": config["num_key_value_heads"]}
    for name, weights in _tensors(Path(hf_hub_download(model, "model.safetensors"))):
        if count := heads.get(name.split(".")[-2]):  # llama.cpp interleaves the rotary halves
            halves = weights.reshape(count, 2, -1, weights.shape[1])
            weights = halves.swapaxes(1, 2).reshape(weights.shape)
        kind = gguf.GGMLQuantizationType["Q8_0" if weights.ndim == 2 else "F32"]
        writer.add_tensor(name, gguf.quantize(weights, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()
    return path.with_suffix(".part").rename(path)


def _add_shape(writer, config):
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_rope_freq_base(config["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])


def _add_tokenizer(writer, config, tokenizer, template):
    vocabulary, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    special = {token["content"] for token in tokenizer["added_tokens"]}
    tokens = sorted(vocabulary, key=vocabulary.get)
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([3 if token in special else 1 for token in tokens])
    writer.add_token_merges(merges)
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    writer.add_chat_template(template)


def _tensors(path):
    from gguf.utility import SafetensorsLocal

    with SafetensorsLocal(path) as tensors:
        for name, tensor in tensors.items():
            for theirs, ours in _NAMES.items():
                name = name.replace(theirs, ours)
            assert tensor.dtype == "BF16"
            bits = np.asarray(tensor.mmap_bytes()).view(np.uint16).astype(np.uint32) << 16
            yield name, bits.view(np.float32).reshape(tensor.shape)


def free_port():
    with socket.socket() as listener:
        listener.bind(("127.0.0.1", 0))
        return listener.getsockname()[1]


@contextmanager
def serving(model_file, *options):
    """The server's URL, while it runs."""
    port = free_port()
    command = [program(), "-m", model_file, "--host", "127.0.0.1", "--port", port, *options]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(list(map(str, command)), stdout=quiet, stderr=quiet) as server:
        try:
            _wait_for(f"http://127.0.0.1:{port}", server)
            yield f"http://127.0.0.1:{port}"
        finally:
            server.kill()


def _wait_for(url, server):
    deadline = time.monotonic() + SECONDS_TO_START
    with httpx2.Client(trust_env=False) as client:
        while server.poll() is None and time.monotonic() < deadline:
            try:
                if client.get(f"{url}/health").is_success:
                    return
            except httpx2.TransportError:
                pass
            time.sleep(0.2)
    raise RuntimeError("llama-server did not start")

-- Starts `delvers lsp`. Run `nvim -S .nvim.lua`, or from Neovim 0.9 on put `vim.o.exrc = true` in your init.lua.
local client

local function attach(buffer)
  local name = vim.api.nvim_buf_get_name(buffer)
  if name:match("%.ya?ml$") or name:match("%.rhai$") then
    local start = vim.lsp.start or vim.lsp.start_client
    client = client or start({ name = "delvers", cmd = { "delvers", "lsp" }, root_dir = vim.fn.getcwd() })
    vim.lsp.buf_attach_client(buffer, client)
    vim.bo[buffer].omnifunc = "v:lua.vim.lsp.omnifunc" -- Ctrl-X Ctrl-O completes
    vim.bo[buffer].tagfunc = "v:lua.vim.lsp.tagfunc" -- Ctrl-] goes to a definition
    vim.keymap.set("n", "K", vim.lsp.buf.hover, { buffer = buffer })
  end
end

vim.api.nvim_create_autocmd({ "BufRead", "BufNewFile" }, {
  callback = function(event)
    attach(event.buf)
  end,
})
attach(vim.api.nvim_get_current_buf())

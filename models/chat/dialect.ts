import type OpenAI from 'openai';

export type Body = OpenAI.ChatCompletionCreateParamsNonStreaming;

export interface Rewording {
  /** The server's error that calls for it. */
  complaint: RegExp;
  reword(body: Body): Body;
}

/** No one request suits every server: Ollama ignores `max_completion_tokens`, which OpenAI's reasoning models demand. */
export const REWORDINGS: Rewording[] = [
  {
    complaint: /use 'max_completion_tokens' instead/i,
    reword: ({ max_tokens, ...body }) => ({ max_completion_tokens: max_tokens, ...body }),
  },
  {
    complaint: /unsupported (parameter|value): 'temperature'/i,
    reword: (body) => ({ ...body, temperature: undefined }),
  },
  {
    // The chat templates of Gemma 2 and of early Mistral models.
    complaint: /system role not supported|roles must alternate/i,
    reword(body: Body): Body {
      const [system, user, ...rest] = body.messages;
      if (system.role !== 'system' || typeof user?.content !== 'string') return body;
      return {
        ...body,
        messages: [{ role: 'user', content: `${system.content}\n\n${user.content}` }, ...rest],
      };
    },
  },
];

FROM node:22-bookworm-slim AS build
WORKDIR /source
COPY . .
RUN npm ci --ignore-scripts && npm run build && npm prune --omit=dev --ignore-scripts

FROM node:22-bookworm-slim
WORKDIR /app
COPY --from=build /source/package.json ./
COPY --from=build /source/node_modules node_modules
COPY --from=build /source/dist dist
RUN install -d -o node -g node /data && ln -s /app/dist/bin/hamzaban.cjs /usr/local/bin/hamzaban
ENV NODE_ENV=production HAMZABAN_DATA=/data HAMZABAN_CACHE=/data/cache HAMZABAN_HOST=0.0.0.0
USER node
VOLUME /data
EXPOSE 8080
ENTRYPOINT ["hamzaban"]
CMD ["serve"]

def main():
    w, h = map(int, input().split())
    box = []
    for _ in range(h):
        box.extend(map(int, input().split()))
    today = [p for p in range(w * h) if box[p] == 1]
    left = box.count(0)
    days = 0
    while today and left:
        tomorrow = []
        for p in today:
            if p >= w and box[p - w] == 0:
                box[p - w] = 1
                tomorrow.append(p - w)
            if p + w < w * h and box[p + w] == 0:
                box[p + w] = 1
                tomorrow.append(p + w)
            if p % w > 0 and box[p - 1] == 0:
                box[p - 1] = 1
                tomorrow.append(p - 1)
            if p % w < w - 1 and box[p + 1] == 0:
                box[p + 1] = 1
                tomorrow.append(p + 1)
        left -= len(tomorrow)
        today = tomorrow
        days += 1
    print(-1 if left else days)


main()

-- today: 2025-07-02
CREATE TABLE _t AS SELECT i, DATE '2024-05-01'+(i//6)::INT d, strftime(d,'%Y%m')::INT m, ['Station Road','Harbourside','Westgate'][1+i%3] s, 1+(i%6)//3 till, pick(i,'c',['Priya','Callum','Joanne','Marek','Aled','Bea','Yusuf']) c, (num(i,'t',90,210)*[1.2,.85,1][1+i%3]*if(dayofweek(d)=6,1.3,1))::INT n, round(n*(7+rnd(i,'g')*3),2) g, round(rnd(i,'r')**3*45,2) r, round(g-r,2) net, round(net*.11,2) vat, round(net*(.18+rnd(i,'h')*.14),2) cash, round(net-cash,2) card, num(i,'v',0,5) vo, num(i,'ns',0,7) ns, if(rnd(i,'o')<.3,round(rnd(i,'x')*16-if(c='Marek',16,10),2),0) os, (n*(2.3+rnd(i,'it')))::INT it FROM range(2556) t(i);
CREATE TABLE z_reports AS SELECT 10000+i Z_NO,d BUS_DATE,s BRANCH,'T'||till TILL,c CLOSED_BY,n TXN_CNT,it ITEMS_SOLD,g GROSS_SALES,r REFUND_AMT,net NET_SALES,vat VAT_AMT,cash CASH_TENDER,card CARD_TENDER,150 OPEN_FLOAT,round(cash+150+os,2) CASH_COUNTED,os OVER_SHORT,vo VOID_CNT,ns NO_SALE_CNT,if(rnd(i,'m')<.92,'Y','N') MGR_SIGNED,if(os< -9,'Recounted, still short',NULL) COMMENT FROM _t;
--? net sales last month
SELECT sum(net) FROM _t WHERE m=202506
--? Transactions by branch this year
SELECT sum(n) FROM _t WHERE m>202500 GROUP BY s
--? How much did we refund at Westgate in March?
SELECT sum(r) FROM _t WHERE s='Westgate' AND m=202503
--? VAT for Q1 2025
SELECT sum(vat) FROM _t WHERE m BETWEEN 202501 AND 202503
--? voids by branch
SELECT sum(vo) FROM _t GROUP BY s
--? How many items did Harbourside sell in 2024?
SELECT sum(it) FROM _t WHERE s='Harbourside' AND m<202500
--? How many Z reports weren't signed by a manager?
SELECT count(*) FROM z_reports WHERE MGR_SIGNED='N'
--? What did we take on Christmas Eve?
SELECT sum(net) FROM _t WHERE d='2024-12-24'
SELECT sum(g) FROM _t WHERE d='2024-12-24'
--? whose drawer is down the most?
/*first*/ SELECT c FROM _t GROUP BY 1 ORDER BY sum(os)
/*first*/ SELECT c FROM _t GROUP BY 1 ORDER BY sum(least(os,0))
/*first*/ SELECT c FROM _t GROUP BY 1 ORDER BY -count(*) FILTER(os<0)
--? how much went on plastic last month
SELECT sum(card) FROM _t WHERE m=202506
--? What's our busiest day of the week?
/*first*/ SELECT dayname(d) FROM _t GROUP BY 1 ORDER BY sum(n) DESC
--? typical basket spend
SELECT sum(net)/sum(n) FROM _t
SELECT sum(g)/sum(n) FROM _t
SELECT avg(net/n) FROM _t
--? What share of sales is cash?
/*among*/ SELECT sum(cash)/sum(net) FROM _t
/*among*/ SELECT sum(cash)/sum(g) FROM _t
--? items per transaction by branch
SELECT sum(it)/sum(n) FROM _t GROUP BY s
SELECT avg(it/n) FROM _t GROUP BY s
--? refunds as % of gross this year
/*among*/ SELECT sum(r)/sum(g) FROM _t WHERE m>202500
--? Net sales by month for Station Road
SELECT sum(net) FROM _t WHERE s='Station Road' GROUP BY m
--? Were June sales up on June last year?
/*among*/ SELECT sum(net) FROM _t WHERE m%100=6 GROUP BY m
/*among*/ SELECT sum(g) FROM _t WHERE m%100=6 GROUP BY m
/*among*/ SELECT sum(net) FILTER(m=202506)-sum(net) FILTER(m=202406) FROM _t
/*among*/ SELECT sum(net) FILTER(m=202506)/sum(net) FILTER(m=202406)-1 FROM _t
--? cash vs card in April
/*among*/ SELECT sum(cash),sum(card) FROM _t WHERE m=202504
--? Which branch has the lowest sales?
/*first*/ SELECT s FROM _t GROUP BY 1 ORDER BY sum(net)
--? top 5 days by net sales
SELECT d FROM _t GROUP BY 1 ORDER BY sum(net) DESC LIMIT 5
--? net sales last month >> per branch
SELECT sum(net) FROM _t WHERE m=202506 GROUP BY s
--? How much did we refund at Westgate in March? >> and across all branches?
SELECT sum(r) FROM _t WHERE m=202503
--? voids by branch >> same for no sales
SELECT sum(ns) FROM _t GROUP BY s
--? What's our best selling item?
--? sales by hour of the day

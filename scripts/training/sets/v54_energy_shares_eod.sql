-- today: 2024-12-21
CREATE TABLE _b AS SELECT d,tk,co,sec, n*10+k i, round(p*(1+g*n/700+.09*sin(n/(25+k*7)+k)+rnd(i,'c')*.03),2) c FROM (SELECT n, DATE '2023-01-03'+n::INT d FROM range(718) t(n)), (VALUES (1,'NRDO','Nordoil','Oil & Gas',64,.1),(2,'SLRA','Solara Power','Renewables',31,.6),(3,'GRDW','Gridway','Utilities',88,.05),(4,'WNDC','Windcrest','Renewables',45,-.35),(5,'PTRX','Petrex','Oil & Gas',120,.25)) v(k,tk,co,sec,p,g) WHERE isodow(d)<6;
CREATE TABLE _c AS SELECT *, round(coalesce(lag(c) OVER w,c)*(.995+rnd(i,'o')*.01),2) o, round(greatest(o,c)*(1+rnd(i,'h')*.012),2) h, round(least(o,c)*(1-rnd(i,'l')*.012),2) l, round((c/lag(c) OVER w-1)*100,2) ch, ((3e5+rnd(i,'v')**3*3e6)*(1+i%10*.3))::BIGINT v, round(v*c) tv, CASE WHEN month(d)%3=0 AND day(d) BETWEEN 8 AND 14 AND isodow(d)=3 AND sec<>'Renewables' THEN round(c*.009,2) ELSE 0 END dv FROM _b WINDOW w AS (PARTITION BY tk ORDER BY d);
CREATE TABLE eod_prices AS SELECT d TradeDate, tk Symbol, co Company, sec Sector, o OpenPx, h HighPx, l LowPx, c ClosePx, ch "Chg%", v Volume, tv TurnoverUSD, dv DividendPerShare FROM _c ORDER BY d,tk;
--? Average close for Nordoil last month
SELECT avg(c) FROM _c WHERE tk='NRDO' AND strftime(d,'%Y%m')='202411'
--? total volume by company this year
SELECT sum(v) FROM _c WHERE year(d)=2024 GROUP BY tk
--? What did PTRX close at on 3 June 2024?
SELECT c FROM _c WHERE tk='PTRX' AND d='2024-06-03'
--? turnover by sector
SELECT sum(tv) FROM _c GROUP BY sec
--? Gridway dividends in 2023
SELECT sum(dv) FROM _c WHERE tk='GRDW' AND year(d)=2023
--? latest close for each stock
SELECT arg_max(c,d) FROM _c GROUP BY tk
--? average daily volume for Windcrest
SELECT avg(v) FROM _c WHERE tk='WNDC'
--? What's Solara trading at?
SELECT arg_max(c,d) FROM _c WHERE tk='SLRA'
--? Where did Petrex peak this year?
/*among*/ SELECT max(h) FROM _c WHERE tk='PTRX' AND year(d)=2024
/*among*/ SELECT max(c) FROM _c WHERE tk='PTRX' AND year(d)=2024
--? how many shares changed hands yesterday
SELECT sum(v) FROM _c WHERE d='2024-12-20'
--? When was Windcrest's worst day?
/*first*/ SELECT d FROM _c WHERE tk='WNDC' ORDER BY ch
--? which name is the most liquid
/*first*/ SELECT co FROM _c GROUP BY 1 ORDER BY sum(v) DESC
/*first*/ SELECT tk FROM _c GROUP BY 1 ORDER BY sum(v) DESC
--? Renewables' share of turnover
/*among*/ SELECT sum(tv) FILTER(sec='Renewables')/sum(tv) FROM _c
--? What percent of days did Nordoil go up?
/*among*/ SELECT avg((ch>0)::INT) FROM _c WHERE tk='NRDO'
/*among*/ SELECT count(*) FILTER(ch>0)/count(*) FROM _c WHERE tk='NRDO'
/*among*/ SELECT avg((c>o)::INT) FROM _c WHERE tk='NRDO'
--? share of 2024 volume by symbol
SELECT sum(v)/sum(sum(v)) OVER () FROM _c WHERE year(d)=2024 GROUP BY tk
--? Solara monthly average close this year
SELECT avg(c) FROM _c WHERE tk='SLRA' AND year(d)=2024 GROUP BY month(d)
--? Was volume higher in October or November?
/*among*/ SELECT sum(v) FROM _c WHERE year(d)=2024 AND month(d) IN (10,11) GROUP BY month(d)
--? How much did Petrex's price change over 2023?
/*among*/ SELECT arg_max(c,d)/arg_min(c,d)-1 FROM _c WHERE tk='PTRX' AND year(d)=2023
/*among*/ SELECT arg_max(c,d)-arg_min(c,d) FROM _c WHERE tk='PTRX' AND year(d)=2023
/*among*/ SELECT arg_max(c,d)/arg_min(o,d)-1 FROM _c WHERE tk='PTRX' AND year(d)=2023
--? Best performing stock this year?
/*first*/ SELECT co FROM _c WHERE year(d)=2024 GROUP BY 1 ORDER BY arg_max(c,d)/arg_min(c,d) DESC
/*first*/ SELECT tk FROM _c WHERE year(d)=2024 GROUP BY 1 ORDER BY arg_max(c,d)/arg_min(c,d) DESC
--? Gridway's top 3 days by volume
SELECT d FROM _c WHERE tk='GRDW' ORDER BY v DESC LIMIT 3
--? Average close for Nordoil last month >> same for Gridway
SELECT avg(c) FROM _c WHERE tk='GRDW' AND strftime(d,'%Y%m')='202411'
--? turnover by sector >> in Q3 2024
SELECT sum(tv) FROM _c WHERE year(d)=2024 AND quarter(d)=3 GROUP BY sec
--? Gridway dividends in 2023 >> and this year?
SELECT sum(dv) FROM _c WHERE tk='GRDW' AND year(d)=2024
--? What's Nordoil's P/E?
--? market cap by company

-- today: 2025-01-06
CREATE TABLE _a AS SELECT i, num(i,'m',1,8) m, pick(i,'c',['New','Used']) c, round([7200,9800,8100,11900,14500,17800,10400,13200][m]*if(c='New',1,0.6)*(0.9+rnd(i,'p')*0.2)) p FROM range(1,1301) t(i);
CREATE TABLE bike_sales AS SELECT 'D'||(4000+i) DEAL_NO, DATE '2023-01-01'+num(i,'d',0,730)::INT SALE_DT, SALE_DT-num(i,'k',3,130)::INT STOCKED_DT, pick(i,'s',['Denver','Boulder','Aurora','Pueblo']) SHOWROOM, pick(i,'r',['Rita Gomez','Sam Okafor','Tom Reilly','Uma Patel','Vic Lang','Wendy Cho']) SALESPERSON, ['Honda','Yamaha','Ducati','Triumph'][(m+1)//2] MAKE, ['Rebel','Transalp','MT-07','Tracer','Monster','Panigale','Trident','Tiger'][m] MODEL, c NEW_USED, if(c='New',0,num(i,'o',900,32000)) ODOMETER_MI, p STICKER_PRICE, p-num(i,'x',0,700) SOLD_PRICE, round(p*(0.76+rnd(i,'z')*0.1)) DEALER_COST, round(SOLD_PRICE*0.02,2) COMMISSION, (rnd(i,'f')<0.55)::INT FINANCED, if(rnd(i,'t')<0.3,num(i,'v',1200,4500),NULL) TRADE_IN_VALUE FROM _a;
--? How many bikes did we sell last month?
SELECT count(*) FROM bike_sales WHERE SALE_DT>='2024-12-01'
--? revenue by showroom 2024
SELECT sum(SOLD_PRICE) FROM bike_sales WHERE year(SALE_DT)=2024 GROUP BY SHOWROOM
--? Average selling price of a used Honda
SELECT avg(SOLD_PRICE) FROM bike_sales WHERE NEW_USED='Used' AND MAKE='Honda'
--? Rita's commission last year
SELECT sum(COMMISSION) FROM bike_sales WHERE SALESPERSON='Rita Gomez' AND year(SALE_DT)=2024
--? number of deals by make
SELECT count(*) FROM bike_sales GROUP BY MAKE
--? How many deals had a trade-in?
SELECT count(TRADE_IN_VALUE) FROM bike_sales
--? Ducati revenue in Denver
SELECT sum(SOLD_PRICE) FROM bike_sales WHERE MAKE='Ducati' AND SHOWROOM='Denver'
--? How long do bikes sit on the lot?
SELECT avg(SALE_DT-STOCKED_DT) FROM bike_sales
--? what was our gross profit in 2024
SELECT sum(SOLD_PRICE-DEALER_COST) FROM bike_sales WHERE year(SALE_DT)=2024
--? How much do we knock off on average?
SELECT avg(STICKER_PRICE-SOLD_PRICE) FROM bike_sales
SELECT avg(1-SOLD_PRICE/STICKER_PRICE) FROM bike_sales
--? who's our best rep
/*first*/ SELECT SALESPERSON FROM bike_sales GROUP BY 1 ORDER BY sum(SOLD_PRICE) DESC
--? average mileage on second-hand bikes
SELECT avg(ODOMETER_MI) FROM bike_sales WHERE NEW_USED='Used'
--? What percent of deals are financed?
/*among*/ SELECT avg(FINANCED) FROM bike_sales
--? Yamaha's share of revenue
/*among*/ SELECT sum(SOLD_PRICE) FILTER(MAKE='Yamaha')/sum(SOLD_PRICE) FROM bike_sales
--? share of used bikes by showroom
SELECT avg((NEW_USED='Used')::INT) FROM bike_sales GROUP BY SHOWROOM
--? Revenue growth 2023 to 2024
/*among*/ SELECT sum(SOLD_PRICE) FILTER(year(SALE_DT)=2024)/sum(SOLD_PRICE) FILTER(year(SALE_DT)=2023)-1 FROM bike_sales
/*among*/ SELECT sum(SOLD_PRICE*if(year(SALE_DT)=2024,1,-1)) FROM bike_sales
/*among*/ SELECT sum(SOLD_PRICE) FROM bike_sales GROUP BY year(SALE_DT)
--? bikes sold per quarter
SELECT count(*) FROM bike_sales GROUP BY date_trunc('quarter',SALE_DT)
--? Does Boulder sell more bikes than Aurora?
/*among*/ SELECT count(*) FROM bike_sales WHERE SHOWROOM IN ('Boulder','Aurora') GROUP BY SHOWROOM
--? Top 3 models by revenue
SELECT MODEL FROM bike_sales GROUP BY 1 ORDER BY sum(SOLD_PRICE) DESC LIMIT 3
--? Who earned the least commission?
/*first*/ SELECT SALESPERSON FROM bike_sales GROUP BY 1 ORDER BY sum(COMMISSION)
--? How many bikes did we sell last month? >> how many were new?
SELECT count(*) FROM bike_sales WHERE SALE_DT>='2024-12-01' AND NEW_USED='New'
--? Rita's commission last year >> and Tom's?
SELECT sum(COMMISSION) FROM bike_sales WHERE SALESPERSON='Tom Reilly' AND year(SALE_DT)=2024
--? Ducati revenue in Denver >> split by model
SELECT sum(SOLD_PRICE) FROM bike_sales WHERE MAKE='Ducati' AND SHOWROOM='Denver' GROUP BY MODEL
--? Which colour sells best?
--? test rides last month

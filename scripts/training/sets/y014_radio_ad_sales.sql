-- today: 2025-11-05
-- weight: 3
CREATE TABLE airtime_orders AS SELECT 'C-'||(7000+i) "Contract_No", 2024+m//12 "Bcast_Year", 1+m%12 "Bcast_Month", pick(i,'s',['WKRT-FM','WBLU-FM','WNEW-AM']) "Station", ['Hometown Ford','Mattress Barn','First Valley Bank','Taco Loco','Burke Injury Law','Smile Dental','Ridge Toyota','Sofa City','Metro Credit Union','Pizza Pronto','Mercy Health','Lucky Star Casino'][a] "Advertiser", ['Auto','Furniture','Financial','Restaurants','Legal','Health','Auto','Furniture','Financial','Restaurants','Health','Entertainment'][a] "Adv_Category", CASE WHEN a%3=1 THEN 'Brightside Media' WHEN a%4=0 THEN 'Keller & Roe' END "Agency", pick(i,'ae',['Gina Russo','Paul Dietz','Shay Moore','Andre King','Liv Olson']) "Salesperson", ['AM Drive','PM Drive','Midday','Evening','Weekend'][dp] "Daypart", pick(i,'l',[30,60,15]) "Spot_Len_Sec", num(i,'n',10,90) "Spots_Ordered", "Spots_Ordered"-pick(i,'mi',[0,0,0,0,1,2,5]) "Spots_Aired", "Spots_Ordered"-"Spots_Aired" "Spots_Preempted", round([90,75,50,22,30][dp]*(.8+rnd(i,'r')*.4)*("Spot_Len_Sec"/30)**.6)::INT "Spot_Rate", "Spots_Aired"*"Spot_Rate" "Gross_Rev", if("Agency" IS NULL,0,round("Gross_Rev"*.15,2)) "Agency_Comm", "Gross_Rev"-"Agency_Comm" "Net_Rev", pick(i,'t',['Cash','Cash','Cash','Cash','Trade']) "Rev_Type", if(rnd(i,'nb')<.17,'Y','N') "New_Biz" FROM (SELECT i,num(i,'m',0,21) m,pick(i,'a',[1,2,3,4,5,6,7,8,9,10,11,12]) a,pick(i,'dp',[1,2,3,4,5]) dp FROM range(1700) t(i));
--? Net revenue last month
SELECT sum(Net_Rev) FROM airtime_orders WHERE Bcast_Year=2025 AND Bcast_Month=10
--? gross revenue by station this year
SELECT sum(Gross_Rev) FROM airtime_orders WHERE Bcast_Year=2025 GROUP BY Station
--? How many spots did we air in September?
SELECT sum(Spots_Aired) FROM airtime_orders WHERE Bcast_Year=2025 AND Bcast_Month=9
--? What did Taco Loco spend with us in 2024?
SELECT sum(Gross_Rev) FROM airtime_orders WHERE Bcast_Year=2024 AND Advertiser='Taco Loco'
SELECT sum(Net_Rev) FROM airtime_orders WHERE Bcast_Year=2024 AND Advertiser='Taco Loco'
--? average spot rate by daypart
SELECT avg(Spot_Rate) FROM airtime_orders GROUP BY Daypart
SELECT sum(Gross_Rev)/sum(Spots_Aired) FROM airtime_orders GROUP BY Daypart
--? How many advertisers do we have?
SELECT count(DISTINCT Advertiser) FROM airtime_orders
--? commission paid to Brightside Media
SELECT sum(Agency_Comm) FROM airtime_orders WHERE Agency='Brightside Media'
--? How many new business contracts has Gina written this year?
SELECT count(*) FROM airtime_orders WHERE Bcast_Year=2025 AND Salesperson='Gina Russo' AND New_Biz='Y'
--? net revenue from 60 second spots
SELECT sum(Net_Rev) FROM airtime_orders WHERE Spot_Len_Sec=60
--? Contracts by category in Q3
SELECT count(*) FROM airtime_orders WHERE Bcast_Year=2025 AND Bcast_Month IN (7,8,9) GROUP BY Adv_Category
--? net revenue with no agency
SELECT sum(Net_Rev) FROM airtime_orders WHERE Agency IS NULL
--? How many ads got bumped this year?
SELECT sum(Spots_Preempted) FROM airtime_orders WHERE Bcast_Year=2025
--? what do car dealers bring in?
SELECT sum(Net_Rev) FROM airtime_orders WHERE Adv_Category='Auto'
SELECT sum(Gross_Rev) FROM airtime_orders WHERE Adv_Category='Auto'
--? What percent of ordered spots actually aired?
/*among*/ SELECT sum(Spots_Aired)/sum(Spots_Ordered) FROM airtime_orders
--? trade as a share of gross revenue
/*among*/ SELECT sum(Gross_Rev) FILTER(Rev_Type='Trade')/sum(Gross_Rev) FROM airtime_orders
--? Net revenue per spot aired by station
SELECT sum(Net_Rev)/sum(Spots_Aired) FROM airtime_orders GROUP BY Station
--? What share of this year's contracts are new business?
/*among*/ SELECT avg((New_Biz='Y')::INT) FROM airtime_orders WHERE Bcast_Year=2025
--? monthly net revenue 2025
SELECT sum(Net_Rev) FROM airtime_orders WHERE Bcast_Year=2025 GROUP BY Bcast_Month
--? Was October net revenue up on last October?
/*among*/ SELECT sum(Net_Rev) FROM airtime_orders WHERE Bcast_Month=10 GROUP BY Bcast_Year
--? AM Drive vs PM Drive gross revenue
/*among*/ SELECT sum(Gross_Rev) FROM airtime_orders WHERE Daypart LIKE '%Drive' GROUP BY Daypart
--? Has Paul sold more than Shay this year?
/*among*/ SELECT sum(Net_Rev) FROM airtime_orders WHERE Bcast_Year=2025 AND Salesperson IN ('Paul Dietz','Shay Moore') GROUP BY Salesperson
/*among*/ SELECT sum(Gross_Rev) FROM airtime_orders WHERE Bcast_Year=2025 AND Salesperson IN ('Paul Dietz','Shay Moore') GROUP BY Salesperson
--? Top 5 advertisers by net revenue
SELECT Advertiser FROM airtime_orders GROUP BY 1 ORDER BY sum(Net_Rev) DESC LIMIT 5
--? Who was our best salesperson last month?
/*first*/ SELECT Salesperson FROM airtime_orders WHERE Bcast_Year=2025 AND Bcast_Month=10 GROUP BY 1 ORDER BY sum(Net_Rev) DESC
/*first*/ SELECT Salesperson FROM airtime_orders WHERE Bcast_Year=2025 AND Bcast_Month=10 GROUP BY 1 ORDER BY sum(Gross_Rev) DESC
--? cheapest daypart
/*first*/ SELECT Daypart FROM airtime_orders GROUP BY 1 ORDER BY avg(Spot_Rate)
--? Which station preempts the most spots?
/*first*/ SELECT Station FROM airtime_orders GROUP BY 1 ORDER BY sum(Spots_Preempted) DESC
--? Net revenue last month >> without trade
SELECT sum(Net_Rev) FROM airtime_orders WHERE Bcast_Year=2025 AND Bcast_Month=10 AND Rev_Type<>'Trade'
--? Top 5 advertisers by net revenue >> their combined total
SELECT sum(s) FROM (SELECT sum(Net_Rev) s FROM airtime_orders GROUP BY Advertiser ORDER BY s DESC LIMIT 5)
--? gross revenue by station this year >> last year?
SELECT sum(Gross_Rev) FROM airtime_orders WHERE Bcast_Year=2024 GROUP BY Station
--? How many listeners does WKRT have?
--? Are we on track against our sales quota?

-- today: 2025-01-08
-- weight: 3
CREATE TABLE sales AS SELECT 880000+i PID, DATE '2022-01-01'+num(i,'d',0,1095)::INT SaleDt, pick(i,'n',['Oakhurst','Riverside','Millbrook','Fairview','Old Town']) Nbhd, pick(i,'t',['Detached','Townhouse','Condo']) BldgTp, num(i,'b',1,5) Bdrms, num(i,'ba',1,3) Bths, 400+Bdrms*350+num(i,'s',0,600) LivSF, LivSF+num(i,'l',0,7000) LotSF, num(i,'y',1920,2020) YrBlt, pick(i,'g',[1,2,0]) GarCars, if(rnd(i,'w')<0.1,'Y','N') WtrFrnt, LivSF*num(i,'p',170,280) ListPrc, round(ListPrc*(0.92+rnd(i,'x')*0.12)) SoldPrc, num(i,'m',3,130) DOM FROM range(1100) t(i);
--? average sale price by neighborhood
SELECT avg(SoldPrc) FROM sales GROUP BY Nbhd
--? How many homes sold last month?
SELECT count(*) FROM sales WHERE SaleDt>='2024-12-01'
--? median sold price for condos
SELECT median(SoldPrc) FROM sales WHERE BldgTp='Condo'
--? total sales value in 2023
SELECT sum(SoldPrc) FROM sales WHERE year(SaleDt)=2023
--? How many 4 bedroom homes sold in Riverside?
SELECT count(*) FROM sales WHERE Bdrms=4 AND Nbhd='Riverside'
--? average lot size by building type
SELECT avg(LotSF) FROM sales GROUP BY BldgTp
--? number of homes built before 1950
SELECT count(*) FROM sales WHERE YrBlt<1950
--? How long do places take to shift?
SELECT avg(DOM) FROM sales
SELECT median(DOM) FROM sales
--? how many went over asking
SELECT count(*) FROM sales WHERE SoldPrc>ListPrc
--? What's the priciest part of town?
/*first*/ SELECT Nbhd FROM sales GROUP BY 1 ORDER BY avg(SoldPrc) DESC
/*first*/ SELECT Nbhd FROM sales GROUP BY 1 ORDER BY median(SoldPrc) DESC
--? how big is the average home
SELECT avg(LivSF) FROM sales
--? How many have no garage?
SELECT count(*) FROM sales WHERE GarCars=0
--? price per square foot in Fairview
SELECT sum(SoldPrc)/sum(LivSF) FROM sales WHERE Nbhd='Fairview'
SELECT avg(SoldPrc/LivSF) FROM sales WHERE Nbhd='Fairview'
--? What share of homes are waterfront?
/*among*/ SELECT avg((WtrFrnt='Y')::INT) FROM sales
--? sale to list ratio
SELECT sum(SoldPrc)/sum(ListPrc) FROM sales
SELECT avg(SoldPrc/ListPrc) FROM sales
--? average price by year sold
SELECT avg(SoldPrc) FROM sales GROUP BY year(SaleDt)
--? Do condos sell faster than townhouses?
/*among*/ SELECT avg(DOM) FROM sales WHERE BldgTp<>'Detached' GROUP BY BldgTp
--? homes sold 2023 vs 2024
/*among*/ SELECT count(*) FROM sales WHERE year(SaleDt)>2022 GROUP BY year(SaleDt)
--? 5 most expensive sales
SELECT PID FROM sales ORDER BY SoldPrc DESC LIMIT 5
SELECT SoldPrc FROM sales ORDER BY SoldPrc DESC LIMIT 5
--? Which neighborhood sold the fewest homes?
/*first*/ SELECT Nbhd FROM sales GROUP BY 1 ORDER BY count(*)
--? total sales value in 2023 >> and 2024
SELECT sum(SoldPrc) FROM sales WHERE year(SaleDt)=2024
--? median sold price for condos >> by neighborhood
SELECT median(SoldPrc) FROM sales WHERE BldgTp='Condo' GROUP BY Nbhd
--? average sale price by neighborhood >> days on market instead
SELECT avg(DOM) FROM sales GROUP BY Nbhd
--? Which agent closed the most?
--? how many homes have a pool

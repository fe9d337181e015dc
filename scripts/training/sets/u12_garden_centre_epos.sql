-- today: 2025-06-02
CREATE TABLE plu_file AS FROM (VALUES (101,'Multipurpose Compost 50L','Growing Media','Westmoor',6.99,3.6),(102,'Bedding Pack','Plants','Vale Nurseries',4.49,1.7),(103,'Lavender 2L','Plants','Vale Nurseries',8.99,3.4),(104,'Climbing Rose','Plants','Thornby Growers',21.99,10.2),(105,'Tomato Seeds','Seeds','Westmoor',2.79,.9),(106,'Secateurs','Tools','Forge & Field',17.5,8.8),(107,'Hose Reel','Tools','Forge & Field',44.0,27.0),(108,'Cream Tea','Cafe','Hilltop Bakery',7.5,2.1),(109,'Flat White','Cafe','Hilltop Bakery',3.4,.6),(110,'Bistro Set','Furniture','Patio Direct',149.0,92.0)) t(PLU,Descr,Dept,Supplier,RRP,UnitCost);
CREATE TABLE operators AS FROM (VALUES (1,'Sheila Burns','Supervisor'),(2,'Kyle Dobson','Cashier'),(3,'Anita Rao','Cashier'),(4,'Greg Mullen','Cashier'),(5,'Zoe Patel','Seasonal')) t(OpNo,OpName,Role);
CREATE TABLE till_journal AS SELECT 40000+r RcptNo,1+i%2 LineNo,DATE '2024-03-01'+(r*457//1500)::INT TranDate,make_time(num(r,'h',9,17),num(r,'mi',0,59),0) TranTime,num(r,'t',1,3) TillNo,pick(r,'o',[2,3,1,4,5]) OpNo,if(rnd(r,'y')<.04,'RETURN','SALE') TranType,PLU,if(PLU>105,1,num(i,'q',1,4))*if(TranType='SALE',1,-1) Qty,RRP UnitPrice,if(rnd(i,'d')<.18,round(Qty*RRP*.2,2),0) DiscAmt,Qty*RRP-DiscAmt LineTotal,pick(r,'p',['CARD','CARD','CASH','GIFT VOUCHER']) Tender,if(rnd(r,'c')<.4,'GC'||num(r,'cc',1000,1250),NULL) ClubCardNo FROM (SELECT i,i//2 r,101+floor(rnd(i,'p')**1.3*10)::INT PLU FROM range(3000) t(i) WHERE i%2=0 OR rnd(i,'k')<.75) JOIN plu_file USING(PLU) ORDER BY i;
CREATE VIEW _t AS SELECT *,LineTotal v,strftime(TranDate,'%Y%m')::INT m,TranType='SALE' s FROM till_journal JOIN plu_file USING(PLU) JOIN operators USING(OpNo);
--? sales by department
SELECT sum(v) FROM _t  GROUP BY Dept
SELECT sum(v) FROM _t WHERE s GROUP BY Dept
--? What were plant sales last month?
SELECT sum(v) FROM _t WHERE Dept='Plants' AND m=202505 
SELECT sum(v) FROM _t WHERE Dept='Plants' AND m=202505 AND s
--? how many receipts this year
SELECT count(DISTINCT RcptNo) FROM _t WHERE m>202500 
SELECT count(DISTINCT RcptNo) FROM _t WHERE m>202500 AND s
--? How many bags of compost did we sell in 2024?
SELECT sum(Qty) FROM _t WHERE PLU=101 AND m<202500 
SELECT sum(Qty) FROM _t WHERE PLU=101 AND m<202500 AND s
--? total discounts by operator
SELECT sum(DiscAmt) FROM _t  GROUP BY OpNo
SELECT sum(DiscAmt) FROM _t WHERE s GROUP BY OpNo
--? cash sales in February
SELECT sum(v) FROM _t WHERE Tender='CASH' AND m=202502 
SELECT sum(v) FROM _t WHERE Tender='CASH' AND m=202502 AND s
--? Who supplies the hose reel?
SELECT Supplier FROM plu_file WHERE PLU=107
--? What does a customer spend per visit?
SELECT sum(v)/count(DISTINCT RcptNo) FROM _t 
SELECT sum(v)/count(DISTINCT RcptNo) FROM _t WHERE s
--? what's our rush hour
/*first*/ SELECT hour(TranTime) FROM _t GROUP BY 1 ORDER BY count(*) DESC
/*first*/ SELECT hour(TranTime) FROM _t GROUP BY 1 ORDER BY count(DISTINCT RcptNo) DESC
/*first*/ SELECT hour(TranTime) FROM _t GROUP BY 1 ORDER BY sum(v) DESC
--? How much did we give back to customers?
SELECT sum(v) FROM _t WHERE NOT s
SELECT -sum(v) FROM _t WHERE NOT s
--? who rings up the most money
/*first*/ SELECT OpName FROM _t GROUP BY 1 ORDER BY sum(v) DESC
--? what did we make on furniture after costs
SELECT sum(v-Qty*UnitCost) FROM _t WHERE Dept='Furniture' 
SELECT sum(v-Qty*UnitCost) FROM _t WHERE Dept='Furniture' AND s
--? What share of sales comes from the cafe?
/*among*/ SELECT sum(v) FILTER(Dept='Cafe')/sum(v) FROM _t 
/*among*/ SELECT sum(v) FILTER(Dept='Cafe')/sum(v) FROM _t WHERE s
--? percent of receipts with a club card
/*among*/ SELECT count(DISTINCT RcptNo) FILTER(ClubCardNo IS NOT NULL)/count(DISTINCT RcptNo) FROM _t 
/*among*/ SELECT count(DISTINCT RcptNo) FILTER(ClubCardNo IS NOT NULL)/count(DISTINCT RcptNo) FROM _t WHERE s
--? gross margin % on tools
/*among*/ SELECT sum(v-Qty*UnitCost)/sum(v) FROM _t WHERE Dept='Tools' 
/*among*/ SELECT sum(v-Qty*UnitCost)/sum(v) FROM _t WHERE Dept='Tools' AND s
/*among*/ SELECT avg((RRP-UnitCost)/RRP) FROM plu_file WHERE Dept='Tools'
--? monthly sales this year
SELECT sum(v) FROM _t WHERE m>202500  GROUP BY m
SELECT sum(v) FROM _t WHERE m>202500 AND s GROUP BY m
--? sales May 2025 vs May 2024
/*among*/ SELECT sum(v) FROM _t WHERE m%100=5  GROUP BY m
/*among*/ SELECT sum(v) FROM _t WHERE m%100=5 AND s GROUP BY m
--? Does Kyle sell more than Anita?
/*among*/ SELECT sum(v) FROM _t WHERE OpNo IN (2,3)  GROUP BY OpNo
/*among*/ SELECT sum(v) FROM _t WHERE OpNo IN (2,3) AND s GROUP BY OpNo
--? top 3 products by quantity
SELECT Descr FROM _t  GROUP BY 1 ORDER BY sum(Qty) DESC LIMIT 3
SELECT Descr FROM _t WHERE s GROUP BY 1 ORDER BY sum(Qty) DESC LIMIT 3
--? Which supplier has the lowest sales?
/*first*/ SELECT Supplier FROM _t GROUP BY 1 ORDER BY sum(v)
--? What were plant sales last month? >> by product
SELECT sum(v) FROM _t WHERE Dept='Plants' AND m=202505  GROUP BY PLU
SELECT sum(v) FROM _t WHERE Dept='Plants' AND m=202505 AND s GROUP BY PLU
--? cash sales in February >> and card?
SELECT sum(v) FROM _t WHERE Tender='CARD' AND m=202502 
SELECT sum(v) FROM _t WHERE Tender='CARD' AND m=202502 AND s
--? sales by department >> for this year
SELECT sum(v) FROM _t WHERE m>202500  GROUP BY Dept
SELECT sum(v) FROM _t WHERE m>202500 AND s GROUP BY Dept
--? How much lavender is left in stock?
--? do we sell more when it's sunny

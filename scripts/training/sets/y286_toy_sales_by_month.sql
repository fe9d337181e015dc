-- today: 2025-01-08
-- weight: 3
-- offers: false
CREATE TABLE _p AS SELECT p*10+c i,p,c,num(p,'b',400,4000)*[1.4,1,0.7,0.4][c] b,1+p%10 k FROM range(60) a(p),range(1,5) z(c);
CREATE TABLE toy_sales_2024 AS SELECT 'T-'||(200+p) "Item Code",['Jungle','Space','Ocean','Dino','Castle','Robot'][1+p//10]||' '||['Jigsaw','Cube','Bear','Bunny','Brick Set','Marble Run','Bingo','Card Game','Kite','Scooter'][k] "Product",['Puzzles','Plush','Building','Games','Outdoor'][(k+1)//2] "Range",pick(p,'s',['Brightplay','Kinderco','Tumble Ltd','Woodland']) "Supplier",['Stores','Website','Amazon','Wholesale'][c] "Channel",num(p,'r',6,55)+0.99 "RRP",round(b*(0.5+rnd(i,'1')*0.4)) "Jan Sales",round(b*(0.5+rnd(i,'2')*0.4)) "Feb Sales",round(b*(0.6+rnd(i,'3')*0.4)) "Mar Sales",round(b*(0.7+rnd(i,'4')*0.4)) "Apr Sales",round(b*(0.6+rnd(i,'5')*0.4)) "May Sales",round(b*(0.7+rnd(i,'6')*0.4)) "Jun Sales",round(b*(0.8+rnd(i,'7')*0.4)) "Jul Sales",round(b*(0.8+rnd(i,'8')*0.4)) "Aug Sales",round(b*(0.7+rnd(i,'9')*0.4)) "Sep Sales",round(b*(0.9+rnd(i,'10')*0.4)) "Oct Sales",round(b*(1.5+rnd(i,'11')*0.6)) "Nov Sales",round(b*(2.2+rnd(i,'12'))) "Dec Sales","Jan Sales"+"Feb Sales"+"Mar Sales"+"Apr Sales"+"May Sales"+"Jun Sales"+"Jul Sales"+"Aug Sales"+"Sep Sales"+"Oct Sales"+"Nov Sales"+"Dec Sales" "Total 2024",round(b*(11.5+rnd(i,'t')*3),-2) "Target 2024",round(b*(9.5+rnd(p,'l')*4+rnd(i,'l'))) "Total 2023" FROM _p ORDER BY p,c;
--? Total sales in 2024
SELECT sum("Total 2024") FROM toy_sales_2024
--? December sales by channel
SELECT sum("Dec Sales") FROM toy_sales_2024 GROUP BY Channel
--? plush sales in March
SELECT sum("Mar Sales") FROM toy_sales_2024 WHERE "Range"='Plush'
--? How many products do we sell?
SELECT count(DISTINCT Product) FROM toy_sales_2024
--? Amazon sales last month
SELECT sum("Dec Sales") FROM toy_sales_2024 WHERE Channel='Amazon'
--? average RRP by range
SELECT avg(RRP) FROM toy_sales_2024 GROUP BY "Range"
--? Q1 sales on the website
SELECT sum("Jan Sales"+"Feb Sales"+"Mar Sales") FROM toy_sales_2024 WHERE Channel='Website'
--? How much did our shops take last year?
SELECT sum("Total 2024") FROM toy_sales_2024 WHERE Channel='Stores'
--? Did we make our number?
/*among*/ SELECT sum("Total 2024"),sum("Target 2024") FROM toy_sales_2024
/*among*/ SELECT sum("Total 2024")-sum("Target 2024") FROM toy_sales_2024
/*among*/ SELECT sum("Total 2024")/sum("Target 2024") FROM toy_sales_2024
--? what's the sticker price on the Dino Kite
SELECT DISTINCT RRP FROM toy_sales_2024 WHERE Product='Dino Kite'
--? Which toy was the biggest flop?
/*first*/ SELECT Product FROM toy_sales_2024 GROUP BY 1 ORDER BY sum("Total 2024")
/*first*/ SELECT Product FROM toy_sales_2024 GROUP BY 1 ORDER BY sum("Total 2024"-"Target 2024")
--? soft toy turnover for 2024
SELECT sum("Total 2024") FROM toy_sales_2024 WHERE "Range"='Plush'
--? What share of 2024 sales was wholesale?
/*among*/ SELECT sum("Total 2024") FILTER(Channel='Wholesale')/sum("Total 2024") FROM toy_sales_2024
--? percent of target achieved by range
SELECT sum("Total 2024")/sum("Target 2024") FROM toy_sales_2024 GROUP BY "Range"
--? December as a share of the year
/*among*/ SELECT sum("Dec Sales")/sum("Total 2024") FROM toy_sales_2024
--? How much did we grow on 2023?
/*among*/ SELECT sum("Total 2024")/sum("Total 2023")-1 FROM toy_sales_2024
/*among*/ SELECT sum("Total 2024")-sum("Total 2023") FROM toy_sales_2024
--? sales month by month
SELECT sum(v) FROM (UNPIVOT toy_sales_2024 ON COLUMNS('.* Sales') INTO NAME m VALUE v) GROUP BY m
SELECT sum(COLUMNS('.* Sales')) FROM toy_sales_2024
--? outdoor sales July vs January
/*among*/ SELECT sum("Jul Sales"),sum("Jan Sales") FROM toy_sales_2024 WHERE "Range"='Outdoor'
--? Top 5 products in 2024
SELECT Product FROM toy_sales_2024 GROUP BY 1 ORDER BY sum("Total 2024") DESC LIMIT 5
--? Which supplier sold best in November?
/*first*/ SELECT Supplier FROM toy_sales_2024 GROUP BY 1 ORDER BY sum("Nov Sales") DESC
--? plush sales in March >> and April?
SELECT sum("Apr Sales") FROM toy_sales_2024 WHERE "Range"='Plush'
--? Total sales in 2024 >> by supplier
SELECT sum("Total 2024") FROM toy_sales_2024 GROUP BY Supplier
--? Top 5 products in 2024 >> just on Amazon
SELECT Product FROM toy_sales_2024 WHERE Channel='Amazon' GROUP BY 1 ORDER BY sum("Total 2024") DESC LIMIT 5
--? sales in June 2023
--? profit on puzzles

-- today: 2024-10-02
-- weight: 3
-- offers: false
CREATE TABLE stock AS SELECT 'U'||(100+i) SKU, ['Blazer','Jumper','Polo Shirt','Trousers','Skirt','PE Top','PE Shorts','Fleece'][i%8+1] GARMENT, ['XS','S','M','L','XL','XXL'][i//8%6+1] "SIZE", ['Navy','Green','Maroon','Grey','Black'][i//48+1] COLOUR, pick(i,'s',['Trimline','Bannerman','Rowans']) VENDOR, pick(i,'l',['Shop','Cupboard','Container']) LOC, [21,9,4,8,7,6,3,12][i%8+1] UNIT_COST, UNIT_COST+num(i,'p',2,7) RRP, greatest(0,num(i,'q',-5,45)) QOH, 8 MIN_QTY, if(QOH<8,20,0) ON_ORDER, num(i,'y',0,90) SOLD_2023, num(i,'z',0,100) SOLD_2024, QOH*UNIT_COST STK_VAL FROM range(240) t(i);
--? total stock value
SELECT sum(STK_VAL) FROM stock
--? How many blazers in stock?
SELECT sum(QOH) FROM stock WHERE GARMENT='Blazer'
--? units sold this year by colour
SELECT sum(SOLD_2024) FROM stock GROUP BY COLOUR
--? Average selling price of a jumper
SELECT avg(RRP) FROM stock WHERE GARMENT='Jumper'
--? how many units on order from Rowans
SELECT sum(ON_ORDER) FROM stock WHERE VENDOR='Rowans'
--? Stock value by supplier
SELECT sum(STK_VAL) FROM stock GROUP BY VENDOR
--? navy skirts sold in 2023
SELECT sum(SOLD_2023) FROM stock WHERE GARMENT='Skirt' AND COLOUR='Navy'
--? How many product lines do we carry?
SELECT count(*) FROM stock
--? how many lines have we run out of?
SELECT count(*) FROM stock WHERE QOH=0
--? What's our best selling garment this year?
/*first*/ SELECT GARMENT FROM stock GROUP BY 1 ORDER BY sum(SOLD_2024) DESC
--? how much money is tied up in fleeces
SELECT sum(STK_VAL) FROM stock WHERE GARMENT='Fleece'
--? How many lines are running low?
SELECT count(*) FROM stock WHERE QOH<MIN_QTY
SELECT count(*) FROM stock WHERE QOH<=MIN_QTY
--? What share of stock value is blazers?
/*among*/ SELECT sum(STK_VAL) FILTER(GARMENT='Blazer')/sum(STK_VAL) FROM stock
--? percent of lines from Trimline
/*among*/ SELECT avg((VENDOR='Trimline')::INT) FROM stock
--? navy share of units sold in 2024
/*among*/ SELECT sum(SOLD_2024) FILTER(COLOUR='Navy')/sum(SOLD_2024) FROM stock
--? Have we sold more in 2024 than 2023?
/*among*/ SELECT sum(SOLD_2024),sum(SOLD_2023) FROM stock
--? trousers vs skirts sold this year
/*among*/ SELECT sum(SOLD_2024) FROM stock WHERE GARMENT IN('Trousers','Skirt') GROUP BY GARMENT
--? Is there more stock value in the shop or the container?
/*among*/ SELECT sum(STK_VAL) FROM stock WHERE LOC<>'Cupboard' GROUP BY LOC
--? Which size sold least in 2024?
/*first*/ SELECT "SIZE" FROM stock GROUP BY 1 ORDER BY sum(SOLD_2024)
--? top 3 garments by stock value
SELECT GARMENT FROM stock GROUP BY 1 ORDER BY sum(STK_VAL) DESC LIMIT 3
--? How many blazers in stock? >> by size
SELECT sum(QOH) FROM stock WHERE GARMENT='Blazer' GROUP BY "SIZE"
--? navy skirts sold in 2023 >> and 2024?
SELECT sum(SOLD_2024) FROM stock WHERE GARMENT='Skirt' AND COLOUR='Navy'
--? total stock value >> just the cupboard
SELECT sum(STK_VAL) FROM stock WHERE LOC='Cupboard'
--? How many jumpers were returned?
--? blazers sold in August

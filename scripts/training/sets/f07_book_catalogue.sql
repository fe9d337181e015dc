-- today: 2024-09-16
-- offers: false
CREATE TABLE authors AS SELECT i AS authorID, ['Maya','Tobias','Ingrid','Kofi','Elena','Ravi','Nora','Felix'][1+i%8]||' '||['Ashworth','Okafor','Lindqvist','Marsh','Devereux','Tanaka','Quinn'][1+i%7] AS author_name, pick(i,'n',['UK','USA','Canada','Ireland','Australia']) AS country, num(i,'b',1940,1985) AS birth_year FROM range(1,51) t(i);
CREATE TABLE books AS SELECT i+1 AS bookID, 'The '||['Silent','Last','Hidden','Burning','Winter','Glass','Broken','Golden','Distant','Paper','Midnight','Salt','Hollow','Crimson','Forgotten','Iron','Wild','Quiet','Seventh','Northern'][1+i%20]||' '||['Orchard','Harbour','Letter','Garden','Kingdom','River','House','Witness','Map','Daughter','Tide','Road','Mirror','Island','Promise','Tower','Season','Bridge','Archive','Lantern','Shore','Crown','Forest','Signal','Valley'][1+i//20] AS title, 1+floor(rnd(i,'a')**1.6*50)::INT AS authorID, pick(i,'g',['Crime','Romance','Fantasy','Literary Fiction','Science Fiction','History','Biography']) AS genre, pick(i,'p',['Larkspur Press','Heron House','Blackthorn','Tidewater Books','Old Mill']) AS publisher, pick(i,'f',['Paperback','Hardcover','Ebook']) AS binding, DATE '2008-01-01'+num(i,'d',0,6050)::INT AS publication_date, num(i,'pg',120,890) AS num_pages, num(i,'pr',5,14)+0.99+CASE WHEN binding='Hardcover' THEN 11 ELSE 0 END AS list_price, round(2.9+rnd(i,'r')*1.9,2) AS average_rating, 20+floor(rnd(i,'rc')**4*40000)::INT AS ratings_count, floor(ratings_count*(0.03+rnd(i,'tr')*0.1))::INT AS text_reviews_count, 300+ratings_count*num(i,'cs',3,11) AS copies_sold, CASE WHEN rnd(i,'s')<0.3 THEN 'Yes' ELSE 'No' END AS in_series, CASE WHEN rnd(i,'aw')<0.11 THEN pick(i,'an',['Readers Choice','Silver Quill','Harcourt Medal']) END AS award FROM range(0,500) t(i);
--? titles per genre
SELECT count(*) FROM books GROUP BY genre
--? who wrote The Glass Harbour
SELECT author_name FROM books JOIN authors USING(authorID) WHERE title='The Glass Harbour'
--? average price of a hardback
SELECT avg(list_price) FROM books WHERE binding='Hardcover'
--? copies sold by publisher
SELECT sum(copies_sold) FROM books GROUP BY publisher
--? what books has Kofi Marsh written
SELECT title FROM books JOIN authors USING(authorID) WHERE author_name='Kofi Marsh'
--? how many fantasy books have over 500 pages
SELECT count(*) FROM books WHERE genre='Fantasy' AND num_pages>500
--? number of books by canadian authors
SELECT count(*) FROM books JOIN authors USING(authorID) WHERE country='Canada'
--? average rating for Heron House
SELECT avg(average_rating) FROM books WHERE publisher='Heron House'
--? what's our bestseller
/*first*/ SELECT title FROM books ORDER BY copies_sold DESC
--? how many came out last year
SELECT count(*) FROM books WHERE year(publication_date)=2023
--? most prolific writer
/*first*/ SELECT author_name FROM books JOIN authors USING(authorID) GROUP BY 1 ORDER BY count(*) DESC
--? how long is a typical sci-fi novel
SELECT avg(num_pages) FROM books WHERE genre='Science Fiction'
SELECT median(num_pages) FROM books WHERE genre='Science Fiction'
--? which genre do readers like best
/*first*/ SELECT genre FROM books GROUP BY 1 ORDER BY avg(average_rating) DESC
--? what did romance gross at list price
SELECT sum(list_price*copies_sold) FROM books WHERE genre='Romance'
--? what percentage of books won a prize
/*among*/ SELECT avg((award IS NOT NULL)::INT) FROM books
--? ebook share of copies sold
/*among*/ SELECT sum(copies_sold) FILTER (binding='Ebook')/sum(copies_sold) FROM books
--? share of crime titles that are part of a series
/*among*/ SELECT avg((in_series='Yes')::INT) FROM books WHERE genre='Crime'
--? written reviews per rating, overall
/*among*/ SELECT sum(text_reviews_count)/sum(ratings_count) FROM books
--? do series books sell better than standalones
/*among*/ SELECT avg(copies_sold) FROM books GROUP BY in_series
--? history vs biography, which is longer on average
/*among*/ SELECT avg(num_pages) FROM books WHERE genre IN ('History','Biography') GROUP BY genre
--? compare ratings for UK and US authors
/*among*/ SELECT avg(average_rating) FROM books JOIN authors USING(authorID) WHERE country IN ('UK','USA') GROUP BY country
--? top 10 authors by copies sold
SELECT author_name FROM books JOIN authors USING(authorID) GROUP BY 1 ORDER BY sum(copies_sold) DESC LIMIT 10
--? worst rated book with at least 20000 ratings
/*first*/ SELECT title FROM books WHERE ratings_count>=20000 ORDER BY average_rating
--? Blackthorn's 3 newest books
SELECT title FROM books WHERE publisher='Blackthorn' ORDER BY publication_date DESC LIMIT 3
--? releases per year since 2018
SELECT count(*) FROM books WHERE year(publication_date)>=2018 GROUP BY year(publication_date)
--? how many books are rated above 4.5 >> which publisher has most of them
/*first*/ SELECT publisher FROM books WHERE average_rating>4.5 GROUP BY 1 ORDER BY count(*) DESC
--? average price by genre >> paperbacks only pls
SELECT avg(list_price) FROM books WHERE binding='Paperback' GROUP BY genre
--? how many pages is The Winter Orchard >> and how much does it cost
SELECT list_price FROM books WHERE title='The Winter Orchard'
--? how much did we pay in royalties
--? which books have been translated into french
